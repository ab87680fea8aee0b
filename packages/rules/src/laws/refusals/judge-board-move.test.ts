import { expect, test } from 'vitest';
import { judgeBoardMove, makeBoard, parseBoard, unwrap } from '../../index.ts';

const board = unwrap(parseBoard('3r4/P7/8/8/8/8/4K3/R7'));

test.each([
  ['a1', 'h1', undefined],
  ['e2', 'e3', undefined],
  ['a1', 'a8', 'blocked'],
  ['e2', 'd2', 'king-into-attack'],
  ['a7', 'a8', 'promotion-missing'],
  ['d8', 'd7', 'wrong-color'],
  ['h4', 'h5', 'empty-square'],
])('with one king, %s to %s: %s', (from, to, kind) => {
  expect(judgeBoardMove(board, 'white', { from, to }).error?.kind).toBe(kind);
});

test('a pawn that is moved becomes its new piece', () => {
  const moved = board.moved({ from: 'a7', to: 'a8', promotion: 'knight' });
  expect(makeBoard(moved)).toBe('N2r4/8/8/8/8/8/4K3/R7');
});
