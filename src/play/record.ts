// A game as it is stored: its log, and what is kept beside the log.
import {
  type Color,
  type GameEvent,
  type GameOptions,
  type Move,
  opposite,
  type Refusal,
} from 'adoube/rules';

export const RECORD_VERSION = 3;

/** `learner` is the owner of the profile; `friend` sits beside them. */
export type Seat =
  | { readonly kind: 'learner' | 'friend' }
  | { readonly kind: 'computer'; readonly opponent: string }
  /** Someone in a club, as they were when the game began. */
  | { readonly kind: 'member'; readonly name: string; readonly rating: number };

/** Something that happened beside the log. */
interface Aside {
  /** The number of the last event before it. */
  readonly seq: number;
  readonly at: number;
  readonly color: Color;
}

export interface RefusedAttempt extends Aside {
  readonly tried: Move | string;
  readonly ruling: Refusal;
}

export interface HelpUsed extends Aside {
  readonly kind:
    | 'dots'
    | 'takeback'
    | 'last-move'
    | 'hint'
    | 'question'
    | 'nudge';
}

/** The helps of a teaching game. */
export interface Coaching {
  readonly explains: boolean;
  readonly hints: boolean;
  readonly nudges: boolean;
  /** How many times the coach may stop the game. */
  readonly questions: number;
}

/** A move as the player wrote it down. */
interface Written extends Aside {
  readonly ply: number;
  /** The move that it was meant to record. */
  readonly san: string;
  readonly text: string;
}

export interface GameRecord {
  readonly version: typeof RECORD_VERSION;
  readonly id: string;
  readonly profileId: string;
  readonly seats: Readonly<Record<Color, Seat>>;
  /** Played with the five tips for a first game. */
  readonly isGuided?: boolean;
  readonly coaching?: Coaching;
  /** Played with no dots, and no word of check or of a draw to claim. */
  readonly isUnaided?: boolean;
  /** Only where the player keeps one. */
  readonly scoresheet?: readonly Written[];
  /** In a club game: who stayed away, and so is logged as having resigned. */
  readonly absent?: Color;
  /** In a club game: how often the teacher has given, changed or withdrawn its result. */
  readonly decisions?: number;
  readonly log: readonly GameEvent[];
  readonly attempts: readonly RefusedAttempt[];
  readonly help: readonly HelpUsed[];
  /** The last moment at which the game is known to have been on a screen. */
  readonly seenAt: number;
}

export interface Setup extends GameOptions {
  /** The learner's colour. */
  readonly color: Color;
  readonly against: Seat;
  readonly isUnaided?: boolean;
  readonly coaching?: Coaching | undefined;
  readonly keepsScore?: boolean;
  readonly isGuided?: boolean;
}

/** `own` takes `color`, and `other` the other side. */
export const seated = <T>(color: Color, own: T, other: T): Record<Color, T> =>
  color === 'white'
    ? { white: own, black: other }
    : { white: other, black: own };

export const learnerColor = ({ seats }: GameRecord): Color =>
  seats.white.kind === 'learner' ? 'white' : 'black';

export const opponentSeat = (record: GameRecord): Seat =>
  record.seats[opposite(learnerColor(record))];

/** A game that the teacher stopped stays so, even if its result is withdrawn. */
export const isFinished = ({ log, decisions }: GameRecord): boolean =>
  !!decisions || log.at(-1)?.type === 'end';
