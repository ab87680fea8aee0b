// How far a pupil has come with what the teacher set.

import say from '#words/club-class';
import type { Attempt } from '../../learner/schedule/attempt.ts';

export interface Tally {
  readonly done: number;
  readonly of: number;
  /** The work is a test, and has been passed. */
  readonly hasBadge?: boolean | undefined;
}

export const isComplete = ({ done, of, hasBadge }: Tally): boolean =>
  !!hasBadge || done >= of;

/** Each counts once, with a hint or without. */
export function puzzlesSolved(attempts: readonly Attempt[], theme?: string) {
  const ids = attempts
    .flatMap((it) => (it.kind === 'puzzle' && it.result !== 'missed' ? it : []))
    .filter(({ puzzle }) => !theme || puzzle.themes.includes(theme))
    .map(({ puzzle }) => puzzle.id);
  return new Set(ids).size;
}

export const describeTally = (tally: Tally): string =>
  say(isComplete(tally) ? 'done' : 'partly-done', tally);
