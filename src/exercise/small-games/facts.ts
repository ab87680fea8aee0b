// What can be said of a little game.
import type { Move } from 'adoube/rules';
import type { Judged } from '../outcome.ts';
import type { Race, RaceEnd } from './race.ts';

interface Told {
  readonly race: Race;
  /** The computer's name. A lesson's computer has none. */
  readonly rival: string | undefined;
  /** Two people play, and neither is "you". */
  readonly isShared: boolean;
}

export type RaceQuestion = Told & { readonly kind: 'race' };

export type RaceStanding = Told & { readonly kind: 'racing' };

export type RaceVerdict = Judged<
  | (Told & { kind: 'race-over'; end: RaceEnd })
  | { kind: 'no-taking'; move: Move }
>;

export interface RaceHint {
  readonly kind: 'race-hint';
  readonly race: Race;
}
