// The course with its exercises, in teaching order, from content/course.
import folders from './compiled/course.ts';
import type { Lesson } from './schema.ts';

export type { Lesson };

const withWords = (lesson: Lesson): Lesson => ({
  ...lesson,
  steps: lesson.steps.map((it) => ({ ...it, words: `${lesson.id}_${it.id}` })),
});

/** Every lesson and test, in order. */
export const COURSE: readonly Lesson[] = (folders as { parts: Lesson[] }[])
  .flatMap(({ parts }) => parts)
  .map(withWords);

export const lessonOf = (id: string | undefined): Lesson | undefined =>
  COURSE.find((lesson) => lesson.id === id);
