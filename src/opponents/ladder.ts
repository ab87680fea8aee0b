import type { Role } from 'adoube/rules';
import type { Means, Opponent } from './opponent.ts';
import { randomOpponent } from './random.ts';
import { stockfishOpponent } from './stockfish.ts';

export interface Rung {
  /** Stored with every game, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly strength: string;
  readonly mark: Role;
  readonly create: (means: Means) => Opponent;
}

function stockfish(
  level: number,
  skill: number,
  strength: string,
  mark: Role,
): Rung {
  return {
    id: `stockfish-skill-${skill}`,
    name: `Stockfish ${level}`,
    strength,
    mark,
    create: (means) => stockfishOpponent(means, skill),
  };
}

export const WEAKEST: Rung = {
  id: 'random',
  name: 'Pip',
  strength: 'just learning',
  mark: 'pawn',
  create: randomOpponent,
};

/** The computer opponents, weakest first. */
export const LADDER: readonly Rung[] = [
  WEAKEST,
  stockfish(1, 0, 'good', 'knight'),
  stockfish(2, 5, 'strong', 'bishop'),
  stockfish(3, 10, 'very strong', 'rook'),
  stockfish(4, 20, 'full strength', 'queen'),
];

export function rungOf(id: string): Rung | undefined {
  return LADDER.find((rung) => rung.id === id);
}
