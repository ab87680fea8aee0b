import { expect, test } from 'vitest';
import { STAGES } from '../course/outline.ts';
import { SMALL_GAMES } from '../course/small-games.ts';
import { stepId } from './progress.ts';
import { badgeWonAt, starsIn, wayToBadge } from './rewards.ts';
import { gameStep } from './small-games.ts';

const [pieces, board] = STAGES;
const [rook, bishop] = pieces.lessons;
const solved = (step, at = 1) => ({ step, result: 'solved', at });
const through = (lesson) =>
  lesson.steps.map((it) => solved(stepId(lesson, it)));

test('a badge dates from its first win, in whatever order they were merged', () => {
  const wins = [9, 4, 7].map((at) => solved(pieces.test.id, at));
  expect(badgeWonAt([...through(pieces.test), ...wins], pieces)).toBe(4);
  expect(badgeWonAt(wins, board)).toBeUndefined();
});

test('a stage has the stars of its lessons and games, each once', () => {
  const once = [
    ...through(rook),
    solved(gameStep(SMALL_GAMES[0], 'human-200')),
  ];
  expect(starsIn([...once, ...once], pieces)).toBe(4);
  expect(starsIn(once, board)).toBe(0);
});

test('the way to a badge is the first lesson left, and then the test', () => {
  expect(wayToBadge(through(rook), pieces)).toBe(bishop);
  expect(wayToBadge(pieces.lessons.flatMap(through), pieces)).toBe(pieces.test);
});
