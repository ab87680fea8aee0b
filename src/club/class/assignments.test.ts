import { expect, test } from 'vitest';
import { lessonOf } from '../../course/course.ts';
import { STAGES } from '../../course/outline.ts';
import { SMALL_GAMES } from '../../course/small-games.ts';
import { gameStep } from '../../learner/small-games.ts';
import { assignedTo, describeTally } from './assignments.ts';
import { reportOn } from './report.ts';

const stepsOf = (lesson, result = 'solved') =>
  lesson.steps.map(({ id }) => ({ step: `${lesson.id}/${id}`, result }));

const marks = (kind, id, logs) =>
  assignedTo({ progress: [], attempts: [], ...logs }, [{ kind, id }]).map(
    describeTally,
  );

const puzzles = (count, theme, result = 'solved') =>
  Array.from({ length: count }, (_, i) => ({
    ...{ kind: 'puzzle', result },
    puzzle: { id: `${theme}-${i}`, themes: [theme] },
  }));

test('a lesson is done by solving its steps, and not by skipping them', () => {
  const rook = lessonOf('rook');
  const after = (progress) => marks('lesson', 'rook', { progress });
  expect(after(stepsOf(rook, 'helped'))).toEqual(['✓ Done']);
  expect(after(stepsOf(rook, 'skipped'))).toEqual(['Not done yet']);
  expect(after(stepsOf(rook).slice(0, 2))).toEqual([
    `2 of ${rook.steps.length}`,
  ]);
});

test('a test is done by its badge, and the first game by playing it', () => {
  const exam = STAGES[0].test;
  const progress = stepsOf(exam, 'helped');
  expect(marks('lesson', exam.id, { progress })).toEqual(['Not done yet']);
  for (const step of [exam.id, 'first-game']) {
    const progress = [{ step, result: 'solved' }];
    expect(marks('lesson', step, {})).toEqual(['Not done yet']);
    expect(marks('lesson', step, { progress })).toEqual(['✓ Done']);
  }
});

test('a theme takes ten different puzzles of its own', () => {
  const after = (...lists) =>
    marks('puzzles', 'fork', { attempts: lists.flat() });
  const nine = puzzles(9, 'fork');
  expect(after(nine, nine, puzzles(5, 'pin'))).toEqual(['9 of 10']);
  expect(after(puzzles(10, 'fork', 'missed'))).toEqual(['Not done yet']);
  expect(after(puzzles(10, 'fork', 'helped'))).toEqual(['✓ Done']);
});

test('what this release does not have is left out', () => {
  expect(marks('lesson', 'fork', {})).toEqual([]);
  expect(marks('puzzles', 'rook', {})).toEqual([]);
});

test('little games count for nothing in a report', () => {
  const set = [{ kind: 'lesson', id: 'rook' }];
  const report = (progress) =>
    reportOn({ progress, attempts: [], games: [], mistakes: [] }, set);
  const lesson = stepsOf(lessonOf('rook'));
  const wins = SMALL_GAMES.map((game) => ({
    step: gameStep(game, 'human-200'),
    result: 'solved',
  }));
  expect(report(lesson).lessons.done).toBe(1);
  expect(report([...lesson, ...wins])).toEqual(report(lesson));
  expect(report(wins)).toEqual(report([]));
});
