// The slips that JavaScript allows. Each is named, and none reaches a log.
import { expect, test } from 'vitest';
import {
  act,
  explain,
  judgeMove,
  makeSan,
  parseSan,
  startGame,
  startingPosition,
} from './index.ts';

const [start, game] = [startingPosition(), startGame()];

test.each([
  ['Not a legal move: "e4"', () => start.play('e4')],
  ['Not a legal move: undefined', () => start.play(parseSan(start, 'e5'))],
  ['Not a legal move: {"from":"e2"}', () => makeSan(start, { from: 'e2' })],
  ['Not an action: "e4"', () => act(game, 'e4')],
  ['Not an action: {"type":"draw"}', () => act(game, { type: 'draw' })],
  ['"white" or "black", not undefined', () => act(game, { type: 'resign' })],
  [
    '"white" or "black", not "w"',
    () => act(game, { type: 'move', move: 'e4', color: 'w' }),
  ],
  ['Not a ruling: {"ok":false', () => explain(judgeMove(start, 'e5'))],
])('%s', (message, slip) => {
  expect(slip).toThrow(message);
});
