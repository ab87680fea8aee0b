// The course, in teaching order, from content/course.
import titles from '#words/lesson-titles';
import stages from '#words/stages';
import folders from './compiled/course.ts';
import type { Lesson } from './schema.ts';

export type { Lesson };

export interface Stage {
  readonly id: string;
  readonly lessons: readonly Lesson[];
  /** Mixed, and without hints. Passing it earns the badge. */
  readonly test: Lesson;
}

interface Folder {
  readonly id: string;
  readonly parts: readonly Lesson[];
}

const withWords = (lesson: Lesson): Lesson => ({
  ...lesson,
  steps: lesson.steps.map((it) => ({ ...it, words: `${lesson.id}_${it.id}` })),
});

/** A folder's last file is its test. */
function stageIn({ id, parts }: Folder): Stage {
  const lessons = parts.map(withWords);
  const test = lessons.pop();
  if (!test) throw new Error(`The stage "${id}" is empty`);
  return { id, lessons, test };
}

export const STAGES: readonly Stage[] = (folders as Folder[]).map(stageIn);

/** Every lesson and test, in order. */
export const COURSE: readonly Lesson[] = STAGES.flatMap((stage) => [
  ...stage.lessons,
  stage.test,
]);

export const lessonOf = (id: string | undefined): Lesson | undefined =>
  COURSE.find((lesson) => lesson.id === id);

/** The stage that a test examines; nothing for an ordinary lesson. */
export const stageTestedBy = (lesson: Lesson): Stage | undefined =>
  STAGES.find(({ test }) => test === lesson);

export const titleOf = ({ id }: Pick<Lesson, 'id'>): string =>
  titles.has(id) ? titles(id).title : id;

export function stageWords({ id }: Stage) {
  if (!stages.has(id)) throw new Error(`The stage "${id}" has no words`);
  return stages(id);
}
