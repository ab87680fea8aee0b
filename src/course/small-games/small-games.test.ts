import { unwrap } from 'adoube/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardArena } from '../arena.ts';
import { boardOf } from '../setup.ts';
import { outcomeOf } from './outcome.ts';
import { bestMove, OPPONENT_DEPTH } from './search.ts';
import { SMALL_GAMES } from './small-games.ts';

const arenaOf = (pieces) => boardArena(boardOf({ pieces }), 'white', 'in-turn');

function winnerOf(pieces, depths, random) {
  let arena = arenaOf(pieces);
  while (!outcomeOf(arena)) {
    arena = unwrap(arena.play(bestMove(arena, depths[arena.turn], random)));
  }
  return outcomeOf(arena).winner;
}

test.each(SMALL_GAMES)('$id can be won from either side', ({ pieces }) => {
  const draws = fc.sample(fc.noBias(fc.nat(999)), 5000);
  const random = () => draws.pop() / 1000;
  for (const [you, computer] of [
    ['white', 'black'],
    ['black', 'white'],
  ]) {
    const depths = { [you]: 4, [computer]: OPPONENT_DEPTH };
    const games = Array.from({ length: 8 });
    expect(
      games.some(() => winnerOf(pieces, depths, random) === you),
      you,
    ).toBe(true);
  }
});

test('the computer takes a pawn that is about to get home', () => {
  expect(bestMove(arenaOf('Rh2 pa2 ph7'), OPPONENT_DEPTH).to).toBe('a2');
});

test('a side with no move draws', () => {
  expect(outcomeOf(arenaOf('Pe4 pe5'))).toEqual({ kind: 'no-move' });
});
