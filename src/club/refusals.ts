// Why the club says no.
import say from '#words/club-refusals';
import type { TournamentRefusal } from './tournament/refusals.ts';

export type ClubRefusal =
  | {
      readonly kind:
        | 'outdated'
        | 'signed-out'
        | 'unavailable'
        | 'stopping'
        | 'club-full'
        | 'foreign-page'
        | 'too-large'
        | 'not-json'
        | 'too-many-calls'
        | 'name-missing'
        | 'name-has-hidden-sign'
        | 'wrong-code'
        | 'too-many-guesses'
        | 'too-many-joins'
        | 'card-from-teacher'
        | 'not-a-pupil'
        | 'not-leaving'
        | 'record-too-large'
        | 'not-synced'
        | 'holdings-full'
        | 'library-full'
        | 'pupil-makes-class'
        | 'wrong-teacher-key'
        | 'no-such-class'
        | 'not-owner'
        | 'no-such-colleague'
        | 'no-such-teacher-invitation'
        | 'pupil-teaches'
        | 'too-few-pupils'
        | 'still-counting'
        | 'no-such-homework'
        | 'nothing-to-solve'
        | 'nobody-chosen'
        | 'homework-full'
        | 'poll-over'
        | 'no-such-board'
        | 'player-left-class'
        | 'no-such-tournament'
        | 'not-in-class'
        | 'somebody-came'
        | 'clock-gives-no-time'
        | 'no-such-invitation'
        | 'own-invitation'
        | 'not-seeking'
        | 'opponent-left-club'
        | 'unknown-message'
        | 'no-hello'
        | 'no-such-game'
        | 'not-a-player'
        | 'overtaken'
        | 'out-of-time'
        | 'takeback-asked'
        | 'no-takeback-asked'
        | 'may-come-back'
        | 'too-late-to-abort'
        | 'is-paired'
        | 'game-not-over'
        | 'game-over'
        | 'rematch-asked'
        | 'rematch-lapsed'
        | 'enough-said'
        | 'only-moves';
    }
  | {
      readonly kind:
        | 'too-many-items'
        | 'name-too-long'
        | 'too-many-classes'
        | 'class-full'
        | 'too-many-teachers'
        | 'too-many-tournaments'
        | 'too-many-messages'
        | 'message-too-large'
        | 'too-many-tabs'
        | 'too-many-pages'
        | 'too-many-watched';
      readonly most: number;
    }
  | {
      readonly kind: 'still-teaching' | 'namesakes' | 'round-first';
      readonly name: string;
    }
  | {
      readonly kind: 'still-playing';
      /** The first of them, for an older page. */
      readonly name: string;
      readonly names: readonly string[];
    }
  | {
      readonly kind: 'too-many-games';
      readonly name: string;
      readonly most: number;
    }
  /** Only a tournament's own screens fetch the words for `why`. */
  | { readonly kind: 'ruled-out'; readonly why: TournamentRefusal }
  | { readonly kind: 'asked-enough'; readonly name: string }
  | { readonly kind: 'unusable'; readonly field?: string | undefined };

export const tellRefusal = (fact: ClubRefusal): string => say.about(fact);

/** An older server sends no fact, and a newer one may send one of a new kind. */
export const tellHeard = (fact: ClubRefusal | undefined, english: string) =>
  fact && say.has(fact.kind) ? tellRefusal(fact) : english;
