import type { Lesson } from '../exercise.ts';

export interface Stage {
  readonly title: string;
  readonly summary: string;
  readonly lessons: readonly Lesson[];
  /** Mixed, and without hints. Passing it earns the badge. */
  readonly test: Lesson;
  readonly badge: string;
}
