import { describe, expect, test } from 'vitest';
import { COURSE, lessonOf } from '../course/course.ts';
import { nextLesson } from './next-step.ts';
import {
  resumeAt,
  resumeTestAt,
  starsOf,
  stepId,
  testScore,
} from './progress.ts';

const through = (lesson, result = 'solved', count = Infinity) =>
  lesson.steps
    .slice(0, count)
    .map((step) => ({ step: stepId(lesson, step), result }));

const [rook, exam] = ['rook', 'pieces-test'].map(lessonOf);

test('reordering or rewording steps loses nothing', () => {
  const progress = through(rook, 'solved', 2);
  const steps = rook.steps.map((step) => ({ ...step, say: 'New words.' }));
  const reordered = { ...rook, steps: [steps[1], steps[0], ...steps.slice(2)] };
  expect(resumeAt(progress, reordered)).toBe(2);
});

test('a skipped step comes back once the rest are done', () => {
  const progress = through(rook);
  progress[3].result = 'skipped';
  expect(resumeAt(progress, rook)).toBe(3);
  expect(nextLesson(progress).id).toBe('bishop');
});

test('a test counts first tries in its latest run', () => {
  const progress = [...through(exam), ...through(exam, 'helped', 3)];
  expect(testScore(progress, exam)).toBe(exam.steps.length - 3);
  expect(resumeTestAt(progress, exam)).toBe(3);
  expect(resumeTestAt(through(exam), exam)).toBe(0);
});

test('a badge skips its stage', () => {
  const progress = [{ step: exam.id, result: 'solved' }];
  expect(nextLesson(progress).id).toBe('files-and-ranks');
  expect(nextLesson(progress, true).id).toBe('board-test');
});

test('following the suggestions visits the whole course, in order', () => {
  const [progress, visited] = [[], []];
  for (let next = nextLesson([]); next; next = nextLesson(progress)) {
    visited.push(next);
    progress.push(...through(next), { step: next.id, result: 'solved' });
  }
  expect(visited.map(({ id }) => id)).toEqual(COURSE.map(({ id }) => id));
});

describe('stars', () => {
  const last = (result) => [
    ...through(rook).slice(0, -1),
    ...through(rook, result).slice(-1),
  ];

  test.each([
    [0, 'a lesson that is not finished', through(rook, 'solved', 3)],
    [0, 'skipping everything', through(rook, 'skipped')],
    [1, 'finishing with a step skipped', last('skipped')],
    [2, 'solving every step', last('helped')],
    [3, 'solving every step cleanly', through(rook)],
    [3, 'a better replay', [...through(rook, 'helped'), ...through(rook)]],
    [3, 'a worse replay', [...through(rook), ...through(rook, 'skipped')]],
  ])('%i for %s', (stars, _, progress) => {
    expect(starsOf(progress, rook)).toBe(stars);
  });

  test('the first game has its three once it is played', () => {
    const game = lessonOf('first-game');
    expect(starsOf([], game)).toBe(0);
    expect(starsOf([{ step: game.id, result: 'solved' }], game)).toBe(3);
  });
});
