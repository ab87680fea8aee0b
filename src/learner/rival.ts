// Which computer to play next, from how the latest games went.
import { LADDER, type Rung } from '../opponents/ladder.ts';

/** A finished game against a computer, on even terms, with help or without. */
export interface Meeting {
  readonly rung: Rung;
  readonly outcome: 'won' | 'lost' | 'drawn';
}

export type Rival = { readonly rung: Rung } & (
  | { readonly kind: 'unmet' }
  | {
      readonly kind: 'again' | 'stronger' | 'gentler';
      readonly last: Meeting;
      /** How many games in a row went like the last. */
      readonly times: number;
    }
);

const WINS_TO_CLIMB = 2;
const LOSSES_TO_EASE = 3;

const stepOf = (rung: Rung): number => LADDER.indexOf(rung);

/** `meetings` have the oldest first. `rated` is whom the rating suggests. */
export function rivalAfter(meetings: readonly Meeting[], rated: Rung): Rival {
  const last = meetings.at(-1);
  if (!last) return { kind: 'unmet', rung: rated };
  const { outcome } = last;
  const other = meetings.findLastIndex(
    (it) => it.rung !== last.rung || it.outcome !== outcome,
  );
  const times = meetings.length - 1 - other;
  const here = stepOf(last.rung);
  // Coached games are not rated, so the rating alone would hold a child at Pip.
  const reach = meetings
    .filter((it) => it.outcome === 'won')
    .reduce((best, it) => Math.max(best, stepOf(it.rung)), stepOf(rated));
  const isTooHard = times >= LOSSES_TO_EASE || here > reach + 1;
  const step = {
    won: Math.max(here + Number(times >= WINS_TO_CLIMB), stepOf(rated)),
    lost: isTooHard ? Math.min(here - 1, reach) : here,
    drawn: here,
  }[outcome];
  const rung = LADDER[step] ?? last.rung;
  if (rung === last.rung) return { kind: 'again', rung, last, times };
  return { kind: step > here ? 'stronger' : 'gentler', rung, last, times };
}
