import { act, parseFen, startGame, unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { slipIn } from './scoresheet.ts';

const position = unwrap(parseFen('6k1/1P6/8/3pP3/8/5N2/8/1N2K2R w K d6'));

function slip(move, written) {
  const game = unwrap(act(startGame({ position }), { type: 'move', move }));
  return slipIn(position, game.plies[0], written);
}

test.each([
  ['Nc3', 'Nb1c3'],
  ['Nc3', '1. Nc3 (=)'],
  ['exd6', 'ed6'],
  ['exd6', 'exd6 e.p.'],
  ['e6', 'e5e6'],
  ['b8=Q', 'b8Q'],
  ['b8=Q', 'b8=Q+'],
  ['O-O', '0-0'],
])('C.8 to C.13: %s may be written %s', (move, written) => {
  expect(slip(move, written)).toBeUndefined();
});

test.each([
  ['Nc3', 'nc3', /capital N/],
  ['Nc3', 'b1c3', /capital N/],
  ['Nc3', 'Nc6', /from b1 to c3/],
  ['Nc3', 'Na3', /from b1 to c3/],
  ['Nc3', 'Nxc3', /nothing was taken/],
  ['Nc3', 'Nc3+', /not check/],
  ['Nbd2', 'Nd2', /More than one knight/],
  ['b8=Q', 'b8', /new piece/],
  ['b8=Q', 'b8Q#', /not mate/],
  ['O-O', 'Kg1', /Castling/],
  ['e6', 'hello', /cannot be read/],
])('8.1.1: %s written as %s is a slip', (move, written, words) => {
  expect(slip(move, written)).toMatch(words);
});
