// The projector's addresses. They are apart from routes.ts, which every first screen fetches.
import type { Counted } from '../../teach/slides/given.ts';
import { classPath, fenQuery, TEACH_PATH } from '../routes.ts';

/** An empty demonstration board. */
export const BOARD_PATH = `${TEACH_PATH}/show`;

export const positionSlidePath = (fen: string) =>
  `${BOARD_PATH}?${fenQuery(fen)}`;

export const lessonSlidesPath = (id: string) => `${BOARD_PATH}/lesson/${id}`;

/** One exercise of a class's homework, and what went wrong with it. */
export interface Column {
  readonly classId: string;
  readonly homeworkId: string;
  /** What its tries are recorded under. */
  readonly exercise: string;
  /** The commonest first. */
  readonly wrong: readonly Counted[];
  /** The page of the class that leaving leads to, with its query. */
  readonly back: string;
}

const MOST_WRONG = 3;

export function columnSlidePath(column: Column): string {
  const { classId, homeworkId: work, exercise, wrong, back } = column;
  const query = new URLSearchParams({ work, exercise, back });
  for (const { answer, count } of wrong.slice(0, MOST_WRONG))
    query.append('wrong', `${count}:${answer}`);
  return `${BOARD_PATH}/class/${classId}?${query}`;
}

export function columnIn(classId: string, search: string): Column {
  const query = new URLSearchParams(search);
  const back = query.get('back') ?? '';
  const wrong = query.getAll('wrong').flatMap((text) => {
    const [, count, answer] = /^(\d{1,3}):(.+)$/.exec(text) ?? [];
    return answer ? { answer, count: Number(count) } : [];
  });
  return {
    classId,
    homeworkId: query.get('work') ?? '',
    exercise: query.get('exercise') ?? '',
    wrong: wrong.slice(0, MOST_WRONG),
    back: back.startsWith(classPath(classId)) ? back : classPath(classId),
  };
}
