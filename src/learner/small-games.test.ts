import { expect, test } from 'vitest';
import { lessonOf } from '../course/course.ts';
import {
  gameForBeginner,
  gameStars,
  gameStep,
  gamesAtHand,
  hasPlayed,
} from './small-games.ts';

const log = (...steps) =>
  steps.map((step) => ({ step, result: 'solved', at: 0 }));
const game = { id: 'star-race' };

test('a game that was opened is played, and its stars are its strongest win', () => {
  const opened = [{ step: gameStep(game, 'human-200'), result: 'skipped' }];
  expect([hasPlayed([], game), hasPlayed(opened, game)]).toEqual([false, true]);
  expect(gameStars(opened, game)).toBe(0);
  const won = log(gameStep(game, 'human-400'), gameStep(game, 'human-200'));
  expect(gameStars(won, game)).toBe(2);
});

test.each([
  [[], undefined, 'piece-hunt'],
  [['rook/corner'], 'star-race', 'piece-hunt'],
  [['rook/corner', 'promotion/race'], 'pawn-race', 'pawn-race'],
  [['rook/corner', lessonOf('check-test').id], undefined, 'piece-hunt'],
  [['stalemate/any'], undefined, 'king-hunt'],
])('after %j, a beginner’s game is %s', (steps, offered, latest) => {
  expect(gameForBeginner(log(...steps))?.id).toBe(offered);
  expect(gamesAtHand(log(...steps), 3).at(-1).id).toBe(latest);
});
