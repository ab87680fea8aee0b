import type { Puzzle } from '../puzzles/puzzle.ts';
import type { Attempt } from './attempt.ts';
import type { Mistake } from './mistake.ts';

/** Something that went wrong once, and is to be met again. */
export type Card = { readonly id: string; readonly since: number } & (
  | { readonly mistake: Mistake }
  | { readonly puzzle: Puzzle }
);

/** From midnight to midnight, by the learner's own calendar. */
export interface Day {
  readonly start: number;
  readonly end: number;
}

export function dayOf(now: number): Day {
  const date = new Date(now);
  return { start: date.setHours(0, 0, 0, 0), end: date.setHours(24) };
}

export function cardsOf(
  mistakes: readonly Mistake[],
  attempts: readonly Attempt[],
): Card[] {
  const failed = new Map<string, Card>();
  for (const it of attempts) {
    if (it.kind !== 'puzzle' || it.result !== 'missed') continue;
    const id = `puzzle:${it.puzzle.id}`;
    if (!failed.has(id))
      failed.set(id, { id, since: it.at, puzzle: it.puzzle });
  }
  return [
    ...mistakes.map((it) => ({
      id: `game:${it.id}`,
      since: it.at,
      mistake: it,
    })),
    ...failed.values(),
  ];
}
