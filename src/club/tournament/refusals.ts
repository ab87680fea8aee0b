// Why a change to a tournament is refused.
import type { Color } from 'adoube/rules';
import say from '#words/tournament-refusals';

export type TournamentRefusal =
  | {
      readonly kind:
        | 'moved-on'
        | 'too-few-players'
        | 'no-rounds-left'
        | 'system-settled'
        | 'table-settled'
        | 'table-has-no-leave';
    }
  | { readonly kind: 'too-many-players'; readonly most: number }
  | {
      readonly kind: 'results-awaited' | 'no-pairing' | 'rounds-played';
      readonly round: number;
    }
  | { readonly kind: 'name-taken' | 'has-played'; readonly name: string }
  | {
      readonly kind: 'is-paired' | 'second-bye';
      readonly name: string;
      readonly round: number;
    }
  | {
      readonly kind: 'have-met';
      readonly name: string;
      readonly other: string;
      readonly round: number;
    }
  | {
      readonly kind: 'color-too-often';
      readonly name: string;
      readonly color: Color;
    };

/** Thrown by the parts of a change, and given back by `changed`. */
export class Objection extends Error {
  readonly fact: TournamentRefusal;

  constructor(fact: TournamentRefusal) {
    super(fact.kind);
    this.fact = fact;
  }
}

export function refuse(fact: TournamentRefusal): never {
  throw new Objection(fact);
}

export const tellTournamentRefusal = (fact: TournamentRefusal): string =>
  say.about(fact);
