// The learner's puzzle rating, worked out afresh from the practice log.
import { NEWCOMER, rated } from '../../rating/rating.ts';
import type { Attempt, AttemptResult } from '../practice/attempt.ts';

/** A hint is half the answer, so it can cost rating but never earn any. */
const SCORES: Record<AttemptResult, number> = {
  solved: 1,
  helped: 0.5,
  missed: 0,
};

/** After each first attempt at a puzzle. `attempts` are in order of time. */
export function puzzleRatings(
  attempts: readonly Attempt[],
): { at: number; rating: number }[] {
  const met = new Set<string>();
  let now = NEWCOMER;
  return attempts.flatMap((attempt) => {
    if (attempt.kind !== 'puzzle' || met.has(attempt.puzzle.id)) return [];
    const { puzzle, result, at } = attempt;
    met.add(puzzle.id);
    const next = rated(now, puzzle.rating, SCORES[result]);
    if (result === 'solved' || next.rating <= now.rating) now = next;
    return [{ at, rating: Math.round(now.rating) }];
  });
}

export const puzzleRating = (attempts: readonly Attempt[]): number =>
  puzzleRatings(attempts).at(-1)?.rating ?? NEWCOMER.rating;
