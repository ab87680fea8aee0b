// What may be asked of the arbiter, and why it may say no.
import type { Move } from '../../board/move.ts';
import type { Color } from '../../board/piece.ts';
import type { MateVerdict } from '../can-mate.ts';
import type { Marks } from '../marks.ts';
import type { MoveRefusal } from '../refusals/refusal.ts';

export type GameAction =
  /** `color` is who tries it; left out, the player to move. */
  | {
      readonly type: 'move';
      readonly move: Move | string;
      readonly color?: Color;
    }
  | {
      readonly type:
        | 'offer'
        | 'accept'
        | 'decline'
        | 'claim'
        | 'resign'
        | 'takeback';
      readonly color: Color;
    }
  /** `flag` asks the arbiter to look at the clock. */
  | { readonly type: 'flag' | 'pause' | 'resume' }
  /** Answers `game.forfeit`: could the opponent still mate? */
  | { readonly type: 'verdict'; readonly canMate: MateVerdict };

export type ActionRefusal = Marks &
  (
    | {
        readonly kind:
          | 'game-over'
          | 'awaiting-verdict'
          | 'no-verdict-due'
          | 'flag-not-fallen'
          | 'game-paused'
          | 'game-not-paused'
          | 'too-early-to-draw'
          | 'offer-stands'
          | 'no-offer'
          | 'claim-out-of-turn'
          | 'no-takebacks'
          | 'nothing-to-take-back';
      }
    | { readonly kind: 'out-of-turn'; readonly turn: Color }
    | {
        readonly kind: 'nothing-to-claim';
        readonly occurrences: number;
        readonly halfmoves: number;
      }
  );

export type Refusal = MoveRefusal | ActionRefusal;
