// What may be asked of the arbiter, and why it may say no.
import type { Move } from '../../board/move.ts';
import type { Color } from '../../board/piece.ts';
import type { Square } from '../../board/square.ts';
import type { Marks } from '../marks.ts';
import type { MateVerdict } from '../mate-possible/verdict.ts';
import type { MoveRefusal } from '../refusals/refusal.ts';
import type { ClaimFacts } from '../repetition.ts';
import type { TouchRuling } from '../touch-move.ts';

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
        | 'press'
        | 'adjust'
        | 'retract'
        | 'resign'
        | 'takeback';
      readonly color: Color;
    }
  /** With a `move`, the claim is on the position that it would bring about. */
  | {
      readonly type: 'claim';
      readonly color: Color;
      readonly move?: Move | string;
    }
  /** `to` is where a pawn was let go, before its new piece was chosen. */
  | {
      readonly type: 'touch';
      readonly color: Color;
      readonly square: Square;
      readonly to?: Square;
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
          | 'claim-after-touch'
          | 'adjust-out-of-turn'
          | 'pressed-for-you'
          | 'not-your-clock'
          | 'move-first'
          | 'move-stands'
          | 'no-takebacks'
          | 'nothing-to-take-back';
      }
    | { readonly kind: 'out-of-turn'; readonly turn: Color }
    | ({ readonly kind: 'nothing-to-claim' } & ClaimFacts)
  );

export type Refusal = MoveRefusal | ActionRefusal | TouchRuling;

const NEEDS_COLOR: Record<GameAction['type'], boolean> = {
  move: false,
  flag: false,
  pause: false,
  resume: false,
  verdict: false,
  offer: true,
  accept: true,
  decline: true,
  claim: true,
  resign: true,
  takeback: true,
  touch: true,
  adjust: true,
  retract: true,
  press: true,
};

/** JavaScript has no types to stop a slip, and a log would keep it for good. */
export function checkAction(action: GameAction): void {
  const needsColor = NEEDS_COLOR[action.type];
  if (needsColor === undefined)
    throw new TypeError(`Not an action: ${JSON.stringify(action)}`);
  const color = 'color' in action ? action.color : undefined;
  if (color === 'white' || color === 'black') return;
  if (needsColor || color !== undefined)
    throw new TypeError(
      `The color of "${action.type}" is "white" or "black", not ${JSON.stringify(color)}`,
    );
}
