import { puzzleRatings } from './puzzles/rating.ts';
import type { Attempt } from './schedule/attempt.ts';
import { MOST_A_DAY } from './schedule/cards.ts';
import type { Mistake } from './schedule/mistake.ts';
import { datedCards } from './schedule/schedule.ts';
import { NO_PRACTICE, type Summary, withAttempts } from './summary.ts';

/** Enough for the chart of ratings. */
const LATEST = 60;

/** A puzzle counts as solved once, however often it is. */
function withoutRepeats(attempts: readonly Attempt[]): Attempt[] {
  const solved = new Set<string>();
  return attempts.filter((it) => {
    if (it.kind !== 'puzzle' || it.result === 'missed') return true;
    return !solved.has(it.puzzle.id) && !!solved.add(it.puzzle.id);
  });
}

/** Both lists have the oldest first. */
export function summaryOf(
  mistakes: readonly Mistake[],
  attempts: readonly Attempt[],
  now: number,
): Summary {
  const dated = datedCards(mistakes, attempts);
  return {
    ...withAttempts(NO_PRACTICE, withoutRepeats(attempts)),
    puzzled: withAttempts(NO_PRACTICE, attempts).puzzled,
    at: attempts.at(-1)?.at ?? 0,
    cards: dated.length,
    soonest: dated
      .slice(0, MOST_A_DAY)
      .map(({ card, day }) => ({ id: card.id, day })),
    puzzleRatings: puzzleRatings(attempts, now).slice(-LATEST),
  };
}
