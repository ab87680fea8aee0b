// How each rating is played. Tuned until a rung blunders as people of it do.

export interface Dials {
  /** The rating that the model is told. It has seen almost nobody under 800. */
  readonly told: number;
  readonly temperature: number;
  /** The shares of moves that are made at random, and that Stockfish vets. */
  readonly whim: number;
  readonly veto: number;
  /** Whether it finishes a won game. */
  readonly finishes: boolean;
}

export const LOWEST = 200;
export const HIGHEST = 1600;
const STEP = 200;
const SURE_FROM = 800;

// From LOWEST to HIGHEST.
const TEMPERATURES = [1, 1, 1, 0.85, 0.75, 0.6, 0.5, 0.5];
const WHIMS = [0.6, 0.3, 0.1, 0, 0, 0, 0, 0];
const VETOES = [0, 0, 0, 0, 0, 0, 0.25, 0.7];

/** Between two rungs, each dial lies between theirs. */
export function dialsFor(rating: number): Dials {
  const place = (Math.min(HIGHEST, Math.max(LOWEST, rating)) - LOWEST) / STEP;
  function between(rungs: readonly number[]): number {
    const [below = 0, above = below] = rungs.slice(Math.floor(place));
    return below + (above - below) * (place % 1);
  }
  return {
    told: Math.min(HIGHEST, Math.max(SURE_FROM, rating)),
    temperature: between(TEMPERATURES),
    whim: between(WHIMS),
    veto: between(VETOES),
    finishes: rating >= SURE_FROM,
  };
}
