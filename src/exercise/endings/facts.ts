// What can be said of a game that is played out against the computer.
import type { Ending, Move, PlacedPiece, Position, Square } from 'adoube/rules';
import type { Played } from '../../analysis/tactics/steps.ts';
import type { PlayOut } from '../goals/lines.ts';
import type { Judged } from '../outcome.ts';
import type { giftBy } from './by-engine.ts';
import type { slipBy, warningIn } from './by-tables.ts';
import type { Advice } from './methods.ts';

type Aim = PlayOut['aim'];

export interface PlayQuestion {
  readonly kind: 'play-out';
  readonly aim: Aim;
  readonly moves?: number | undefined;
}

export interface Tally {
  readonly moves: number;
  /** A draw has no shortest way, so there any number of moves is the best. */
  readonly fewest: number;
  readonly defends: boolean;
}

export type PlayVerdict = Judged<
  | {
      kind: 'thrown-away';
      slip: NonNullable<ReturnType<typeof slipBy | typeof giftBy>>;
    }
  | { kind: 'out-of-moves'; aim: Aim; moves: number; position: Position }
  | { kind: 'pawn-promoted'; piece: PlacedPiece }
  | { kind: 'pawn-held' }
  | { kind: 'ending-drawn'; ending: Ending; moves: number }
  | { kind: 'ending-won'; ending: Ending; moves: number; fewest: number }
  | {
      kind: 'won-after-takeback';
      ending: Ending;
      moves: number;
      takebacks: number;
    }
>;

/** How it stands while the game goes on. */
export type Standing =
  | {
      kind: 'countdown';
      goal: PlayOut;
      left: number | undefined;
      last: Played;
    }
  | { kind: 'method'; advice: Advice; warning: ReturnType<typeof warningIn> }
  | { kind: 'their-turn'; defends: boolean; box: Square[] | undefined };

export type PlayHint =
  | { kind: 'aim-hint'; aim: Aim }
  | { kind: 'nudge'; advice: Advice; defends: boolean }
  | {
      kind: 'try-this';
      piece: PlacedPiece;
      move: Move;
      advice?: Advice | undefined;
      /** The advice is on the card already. */
      isAdvised?: boolean;
    };
