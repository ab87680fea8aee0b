// Today's practice: the old mistakes that are due, and then a few puzzles.
import type { Day } from './schedule/cards.ts';
import { revisionOn, type Summary } from './summary.ts';

export const PUZZLES_A_DAY = 3;

/** A puzzle counts once it is tried. A day that was missed adds nothing. */
export function practiceOn(summary: Summary, today: Day) {
  const { due, done: revised } = revisionOn(summary, today);
  const { day, ids } = summary.puzzled;
  const tried = Math.min(day === today ? ids.length : 0, PUZZLES_A_DAY);
  return {
    mistakes: due,
    puzzles: PUZZLES_A_DAY - tried,
    done: revised + tried,
    of: revised + due + PUZZLES_A_DAY,
  };
}

export type Practice = ReturnType<typeof practiceOn>;
