// Glicko-2, worked out afresh from the results, each game a period of its own.

import type { Color, Ending } from 'adoube/rules';
import glicko2 from 'glicko2-lite';

export const RESULT_VERSION = 1;

/** It outlives its game, so that deleting a game changes no rating. */
export interface RatedResult {
  readonly version: typeof RESULT_VERSION;
  /** The game's. */
  readonly id: string;
  /** The opponent's rating at the time. */
  readonly against: number;
  readonly score: number;
  readonly at: number;
}

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** Someone who has just learnt the moves; but that is only a guess. */
export const NEWCOMER: Rating = {
  rating: 200,
  deviation: 350,
  volatility: 0.06,
};

const FLOOR = 100;
/** A learner keeps improving, so their rating never grows quite sure. */
const LEAST_DEVIATION = 80;
/** The opponents' own ratings are estimates. */
const OPPONENT_DEVIATION = 100;

export function rated(
  { rating, deviation, volatility }: Rating,
  against: number,
  score: number,
  theirDeviation = OPPONENT_DEVIATION,
): Rating {
  const next = glicko2(rating, deviation, volatility, [
    [against, theirDeviation, score],
  ]);
  return {
    rating: Math.max(FLOOR, next.rating),
    deviation: Math.max(LEAST_DEVIATION, next.rd),
    volatility: next.vol,
  };
}

/** `results` are in the order of play. */
export const ratingAfter = (results: readonly RatedResult[]): Rating =>
  results.reduce(
    (so, { against, score }) => rated(so, against, score),
    NEWCOMER,
  );

/** The rating after each of them. */
export function ratingHistory(results: readonly RatedResult[]) {
  let so = NEWCOMER;
  return results.map(({ against, score, at }) => {
    so = rated(so, against, score);
    return { at, rating: so.rating };
  });
}

/** Article 10: 1 for a win, a half for a draw. */
export const scoreFor = (
  color: Color,
  { winner }: Pick<Ending, 'winner'>,
): number => (winner ? Number(winner === color) : 0.5);
