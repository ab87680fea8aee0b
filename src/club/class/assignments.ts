// How far a pupil has come with what the teacher set.

import say from '#words/club-class';
import type { Outline } from '../../course/outline.ts';
import { outlineOf, stageTestedBy, titleOf } from '../../course/outline.ts';
import { tellTheme, themeCalled } from '../../exercise/puzzles/themes.ts';
import { doneSteps, isDone, type Progress } from '../../learner/progress.ts';
import type { Attempt } from '../../learner/schedule/attempt.ts';
import { type Assignment, PUZZLES_ASSIGNED } from '../views.ts';

export interface Logs {
  readonly progress: Progress;
  readonly attempts: readonly Attempt[];
}

export interface Tally {
  readonly done: number;
  readonly of: number;
}

export interface Assigned extends Assignment, Tally {}

export const isComplete = ({ done, of }: Tally): boolean => done >= of;

/** A test is done by winning its badge, and the first game by playing it. */
export function lessonTally(progress: Progress, lesson: Outline): Tally {
  if (lesson.steps.length === 0 || stageTestedBy(lesson))
    return { done: Number(isDone(progress, lesson.id)), of: 1 };
  return { done: doneSteps(progress, lesson).length, of: lesson.steps.length };
}

/** Each counts once, with a hint or without. */
export function puzzlesSolved(attempts: readonly Attempt[], theme?: string) {
  const ids = attempts
    .flatMap((it) => (it.kind === 'puzzle' && it.result !== 'missed' ? it : []))
    .filter(({ puzzle }) => !theme || puzzle.themes.includes(theme))
    .map(({ puzzle }) => puzzle.id);
  return new Set(ids).size;
}

function lessonSet(id: string, { progress }: Logs) {
  const lesson = outlineOf(id);
  return lesson && lessonTally(progress, lesson);
}

function puzzlesSet(id: string, { attempts }: Logs) {
  const done = Math.min(PUZZLES_ASSIGNED, puzzlesSolved(attempts, id));
  return themeCalled(id) && { done, of: PUZZLES_ASSIGNED };
}

/** Leaves out any that this release does not have. */
export const assignedTo = (
  logs: Logs,
  assignments: readonly Assignment[],
): Assigned[] =>
  assignments.flatMap(({ kind, id }) => {
    const found = (kind === 'lesson' ? lessonSet : puzzlesSet)(id, logs);
    return found ? { kind, id, ...found } : [];
  });

export const describeTally = (tally: Tally): string =>
  say(isComplete(tally) ? 'done' : 'partly-done', tally);

export function tellAssignment({ kind, id }: Assignment): string {
  const theme = kind === 'puzzles' && themeCalled(id);
  return theme
    ? say('puzzles-set', { theme: tellTheme(theme.id) })
    : titleOf({ id });
}
