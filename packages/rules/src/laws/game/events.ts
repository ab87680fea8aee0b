// A game's log. It records what was ruled, so that a later, better arbiter
// never rewrites an old game. Every event is plain JSON.
import type { Move, Variant } from '../../board/move.ts';
import type { Color } from '../../board/piece.ts';
import type { Square } from '../../board/square.ts';
import type { Claim, Ending } from '../endings.ts';
import type { Displacement, Intervention } from '../irregularities.ts';
import type { MateVerdict } from '../mate-possible/verdict.ts';
import type { TimeControl } from '../time-control.ts';

/** The parts of play at a real board. Each is off unless it is given. */
export interface Strictness {
  /** Article 4 binds a player to the pieces that they touch. */
  readonly touchMove?: boolean;
  /** A move is completed only by a `press`. */
  readonly ownPress?: boolean;
  /** An illegal move is not refused, but made and then penalised. */
  readonly illegalMoves?: boolean;
  /** A wrong claim is not refused, but penalised. */
  readonly strictClaims?: boolean;
  /** Left out: two minutes in a standard game, one in rapid and blitz. */
  readonly penaltyMs?: number;
}

/** What the players agreed before the first move. */
export interface Terms extends Strictness {
  readonly fen: string;
  readonly variant: Variant;
  readonly timeControl?: TimeControl;
  readonly takebacks: boolean;
}

/** An event before it is given its number and time. */
export type Happening =
  | { readonly type: 'start'; readonly terms: Terms }
  | { readonly type: 'move'; readonly color: Color; readonly uci: string }
  | {
      readonly type: 'offer' | 'accept' | 'decline' | 'adjust' | 'retract';
      readonly color: Color;
    }
  | {
      readonly type: 'press';
      readonly color: Color;
      readonly isIllegal?: boolean;
    }
  | {
      readonly type: 'touch' | 'adjusted';
      readonly color: Color;
      readonly square: Square;
    }
  | { readonly type: 'release'; readonly color: Color; readonly move: Move }
  | {
      readonly type: 'displace';
      readonly color: Color;
      readonly displacement: Displacement;
    }
  | { readonly type: 'intervene'; readonly ruling: Intervention }
  /** `forfeit` is for a second illegal move. */
  | { readonly type: 'resign' | 'flag' | 'forfeit'; readonly color: Color }
  | { readonly type: 'claim'; readonly color: Color; readonly claim: Claim }
  | { readonly type: 'takeback'; readonly color: Color; readonly plies: number }
  | { readonly type: 'pause' | 'resume' }
  | { readonly type: 'verdict'; readonly canMate: MateVerdict }
  | { readonly type: 'end'; readonly ending: Ending };

export type GameEvent = Happening & {
  /** Its place in the log, from 0. */
  readonly seq: number;
  /** In milliseconds; never earlier than the event before. */
  readonly at: number;
};
