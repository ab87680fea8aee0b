// The projector's addresses. They are apart from routes.ts, which every first screen fetches.
import { fenQuery, TEACH_PATH } from '../routes.ts';

/** An empty demonstration board. */
export const BOARD_PATH = `${TEACH_PATH}/show`;

export const positionSlidePath = (fen: string) =>
  `${BOARD_PATH}?${fenQuery(fen)}`;

export const lessonSlidesPath = (id: string) => `${BOARD_PATH}/lesson/${id}`;

/** An answer as a `Try` has it, and how many pupils gave it. */
export interface Counted {
  readonly answer: string;
  readonly count: number;
}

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
