import { humanOpponent } from './human.ts';
import { rungOf, STOCKFISH } from './ladder.ts';
import type { Means, Opponent } from './opponent.ts';
import { stockfishOpponent } from './stockfish.ts';

/** Throws if there is no such opponent. */
export function createOpponent(id: string, means: Means): Opponent {
  const rung = rungOf(id);
  if (!rung) throw new Error(`There is no opponent called ${id}`);
  return rung === STOCKFISH
    ? stockfishOpponent(means)
    : humanOpponent(means, rung.rating);
}
