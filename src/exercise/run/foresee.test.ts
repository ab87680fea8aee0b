import { expect, test } from 'vitest';
import { COURSE } from '../../course/course.ts';
import { taskOf } from '../task-of.ts';
import { foreseenRuns } from './foresee.ts';
import { startRun } from './reduce.ts';
import { isWon } from './run.ts';
import { TERMS } from './terms.ts';

test('every step is foreseen with its hints, its options and its solution', () => {
  const unforeseen = COURSE.flatMap(({ steps }) => steps).filter((step) => {
    const task = taskOf(step);
    const runs = foreseenRuns(startRun(task, TERMS.lesson));
    const answers = runs.map(({ attempt }) => attempt.answer);
    return !(
      runs.some(({ account }) => account.hints === 2) &&
      (task.options ?? []).every((it) => answers.includes(it)) &&
      (task.mechanic === 'play' || runs.some(isWon))
    );
  });
  expect(unforeseen.map(({ words }) => words)).toEqual([]);
});
