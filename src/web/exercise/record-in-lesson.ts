// What a step's result comes to, whether its lesson is on the path or homework.
import { type Outline, stageTestedBy } from '../../course/outline.ts';
import type { Exercise } from '../../exercise/exercise.ts';
import type { RunResult } from '../../exercise/outcome.ts';
import type { Run } from '../../exercise/run/run.ts';
import { isDone, passMark, stepId, testScore } from '../../learner/progress.ts';
import { lineAttemptOf } from '../../learner/schedule/lines.ts';
import { recordAttempt } from '../storage/practice.ts';
import { progress, recordStep } from '../storage/progress.ts';

/** The badge is stored with the last answer, before any button is pressed. */
function awardIfPassed(test: Outline, countsFrom = 0): void {
  const entries = progress.get().filter(({ at }) => at >= countsFrom);
  const hasPassed = testScore(entries, test) >= passMark(test);
  if (hasPassed && !isDone(entries, test.id)) recordStep(test.id, 'solved');
}

export function recordInLesson(
  step: {
    lesson: Outline;
    exercise: Exercise;
    isLast: boolean;
    countsFrom?: number;
  },
  result: RunResult,
  run: Run,
): void {
  const { lesson, exercise, isLast } = step;
  const isTest = stageTestedBy(lesson) !== undefined;
  recordStep(stepId(lesson, exercise), result);
  const line = !isTest && lineAttemptOf(exercise, result, run);
  if (line) recordAttempt(line);
  if (isTest && isLast) awardIfPassed(lesson, step.countsFrom);
}
