import { expect, test } from 'vitest';
import { chess960Position, makeBoard } from '../index.ts';

const rankOf = (number) =>
  makeBoard(chess960Position(number).board).slice(0, 8);

test('II.2: 960 different starts, each lawful, by their usual numbers', () => {
  const ranks = Array.from({ length: 960 }, (_, number) => rankOf(number));
  expect(new Set(ranks).size).toBe(960);
  for (const rank of ranks) expect(rank).toMatch(/^(?=.*r.*k.*r)(?=.*b(..)*b)/);
  expect([0, 518, 959].map(rankOf)).toEqual([
    'bbqnnrkr',
    'rnbqkbnr',
    'rkrnnqbb',
  ]);
  expect(chess960Position(0).castlingRooks).toEqual(['f1', 'h1', 'f8', 'h8']);
  for (const bad of [-1, 960, 0.5])
    expect(() => rankOf(bad)).toThrow(RangeError);
});
