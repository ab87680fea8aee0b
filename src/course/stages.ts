// The course, in teaching order.
import type { Lesson } from './exercise.ts';
import { BASICS } from './stages/basics.ts';
import { NOTATION, REVIEWING, TOURNAMENT } from './stages/procedure.ts';
import { ENDGAMES, STRATEGY, TACTICS, THREATS } from './stages/skills.ts';
import type { Stage } from './stages/stage.ts';

export const STAGES: readonly Stage[] = [
  ...BASICS,
  THREATS,
  NOTATION,
  TACTICS,
  STRATEGY,
  ENDGAMES,
  TOURNAMENT,
  REVIEWING,
];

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
