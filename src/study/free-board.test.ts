import { makeBoard, parseBoard, unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { moveFrom } from '../exercise/setup.ts';
import { fenOfFree, freeBoard, moveFreely, promotes } from './free-board.ts';

const HOME = 'r3k2r/3p4/8/4P3/8/8/8/R3K2R';

const after = (moves, placement = HOME) =>
  moves
    .split(' ')
    .map(moveFrom)
    .reduce(moveFreely, freeBoard(unwrap(parseBoard(placement))));

test.each([
  ['castles short', 'e1g1', 'r3k2r/3p4/8/4P3/8/8/8/R4RK1'],
  ['castles onto its rook', 'e8a8', '2kr3r/3p4/8/4P3/8/8/8/R3K2R'],
  ['only jumps past a piece', 'a1b1 e1c1', 'r3k2r/3p4/8/4P3/8/8/8/1RK4R'],
  ['only jumps with no rook', 'h1h5 e1g1', 'r3k2r/3p4/8/4P2R/8/8/8/R5K1'],
  ['takes en passant', 'd7d5 e5d6', 'r3k2r/8/3P4/8/8/8/8/R3K2R'],
  ['takes a king', 'a1e8', 'r3R2r/3p4/8/4P3/8/8/8/4K2R'],
  ['promotes', 'e5h8n', 'r3k2N/3p4/8/8/8/8/8/R3K2R'],
])('a free move %s', (_, moves, placement) => {
  expect(makeBoard(after(moves).board)).toBe(placement);
});

test.each([
  ['d7d5', 'w KQkq d6'],
  ['d7d5 a1a2', 'b Kkq -'],
  ['e1e2 e2e1', 'b kq -'],
])('after %s a pupil has the rights "%s"', (moves, rights) => {
  expect(fenOfFree(after(moves)).split(' ').slice(1, 4).join(' ')).toBe(rights);
});

test('only the far rank promotes a pawn', () => {
  const board = unwrap(parseBoard(HOME));
  const moves = ['e5b8', 'e5b1', 'd7b1', 'a1a8'].map(moveFrom);
  expect(moves.map((it) => promotes(board, it))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
