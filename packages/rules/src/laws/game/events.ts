// A game's log. It records what was ruled, so that a later, better arbiter
// never rewrites an old game. Every event is plain JSON.
import type { Variant } from '../../board/move.ts';
import type { Color } from '../../board/piece.ts';
import type { MateVerdict } from '../can-mate.ts';
import type { TimeControl } from '../clock.ts';
import type { Claim, Ending } from '../endings.ts';

/** What the players agreed before the first move. */
export interface Terms {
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
      readonly type: 'press' | 'offer' | 'accept' | 'decline';
      readonly color: Color;
    }
  | { readonly type: 'resign' | 'flag'; readonly color: Color }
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
