// How games end (Articles 5, 6.9 and 9).
import type { PlacedPiece } from '../board/board.ts';
import { type Color, opposite } from '../board/piece.ts';
import { kingToMove, type Position } from '../board/position.ts';
import { type Cover, coversOf, markCovers } from './covers.ts';
import { type Marks, marks } from './marks.ts';
import { type DeadReasons, quickDeadReasons } from './mate-possible/dead.ts';
import type { MateVerdict } from './mate-possible/verdict.ts';
import { kingSafetyFault } from './refusals/king-safety.ts';
import type { Sighting } from './repetition.ts';

export type GameResult = '1-0' | '0-1' | '1/2-1/2';

/** A draw that a player may claim, as against one that simply is. */
export type Claim = 'threefold-repetition' | 'fifty-moves';

/** A loss that stands only if the opponent could still mate. */
export interface Forfeit {
  readonly kind: 'resignation' | 'flag-fall' | 'illegal-moves';
  readonly color: Color;
}

export type Ending = Marks & {
  readonly result: GameResult;
  readonly winner?: Color;
} & (
    | {
        readonly kind: 'checkmate' | 'stalemate';
        readonly king: PlacedPiece;
        readonly checkers: readonly PlacedPiece[];
        readonly covers: readonly Cover[];
        /** Pieces that could have saved the day, but for a pin. */
        readonly pinned: readonly PlacedPiece[];
      }
    | {
        readonly kind: 'dead-position';
        /** What is left beside the kings. */
        readonly pieces: readonly PlacedPiece[];
        /** Why each side cannot mate. Material alone needs none. */
        readonly reasons?: DeadReasons;
      }
    | {
        readonly kind:
          | 'fivefold-repetition'
          | 'seventy-five-moves'
          | 'agreement';
      }
    | {
        readonly kind: Claim;
        readonly color: Color;
        readonly sightings?: readonly Sighting[];
      }
    | (Forfeit & { readonly canMate?: MateVerdict })
    | {
        /** Given by whoever runs the game. `decide` never gives it. */
        readonly kind: 'adjudication';
        /** How play itself had ended, unless it was stopped. */
        readonly overruled?: Ending;
      }
  );

/** The endings that a move brings about by itself, with no word or clock. */
const MADE_BY_MOVE: readonly Ending['kind'][] = [
  'checkmate',
  'stalemate',
  'dead-position',
  'fivefold-repetition',
  'seventy-five-moves',
];

export const isMadeByMove = ({ kind }: Ending): boolean =>
  MADE_BY_MOVE.includes(kind);

const DRAWN = { result: '1/2-1/2' } as const;

export const CLAIM_ARTICLES: Record<Claim, string> = {
  'threefold-repetition': '9.2',
  'fifty-moves': '9.3',
};

function wonBy(winner: Color): { result: GameResult; winner: Color } {
  return { result: winner === 'white' ? '1-0' : '0-1', winner };
}

function pinnedHelpers(position: Position): PlacedPiece[] {
  const { board, turn } = position;
  const isHeldByPin = (piece: PlacedPiece) =>
    board
      .reach(piece.square)
      .some(
        (to) => kingSafetyFault(position, { piece, to })?.kind === 'pinned',
      );
  return board.pieces().filter((it) => it.color === turn && isHeldByPin(it));
}

function noMoveEnding(position: Position): Ending {
  const covers = coversOf(position);
  const checkers = position.checkers();
  const king = kingToMove(position);
  const facts = { king, checkers, covers, pinned: pinnedHelpers(position) };
  if (checkers.length === 0) {
    const marked = markCovers('5.2.1', position, covers);
    return { kind: 'stalemate', ...DRAWN, ...facts, ...marked };
  }
  const won = wonBy(opposite(position.turn));
  const marked = markCovers('5.1.1', position, covers);
  return { kind: 'checkmate', ...won, ...facts, ...marked };
}

const BY_MATERIAL = ['bare-king', 'lone-knight', 'bishops'];

export function deadEnding({ board }: Position, reasons: DeadReasons): Ending {
  const pieces = board.pieces().filter(({ role }) => role !== 'king');
  const isPlain = Object.values(reasons).every((it) =>
    BY_MATERIAL.includes(it),
  );
  const pawns = pieces.filter(({ role }) => role === 'pawn');
  const isLocked = Object.values(reasons).includes('blockade');
  const rings = isPlain ? board.pieces() : isLocked ? pawns : [];
  const facts = isPlain ? { pieces } : { pieces, reasons };
  return {
    kind: 'dead-position',
    ...DRAWN,
    ...facts,
    ...marks('5.2.2', { rings }),
  };
}

/**
 * The ending that needs no claim, if any. `occurrences` is how many times
 * the position has appeared. Mate is tested first, as 9.6.2 requires.
 */
export function endingOf(
  position: Position,
  occurrences = 1,
  whyDead = quickDeadReasons,
): Ending | undefined {
  if (position.isCheckmate() || position.isStalemate()) {
    return noMoveEnding(position);
  }
  const reasons = whyDead(position);
  if (reasons) return deadEnding(position, reasons);
  if (occurrences >= 5) {
    return { kind: 'fivefold-repetition', ...DRAWN, ...marks('9.6.1') };
  }
  if (position.halfmoves >= 150) {
    return { kind: 'seventy-five-moves', ...DRAWN, ...marks('9.6.2') };
  }
  return undefined;
}

/** The draws that the player to move may claim, unless the game has ended. */
export function claimsOf(position: Position, occurrences = 1): Claim[] {
  const claims: Claim[] = [];
  if (occurrences >= 3) claims.push('threefold-repetition');
  if (position.halfmoves >= 100) claims.push('fifty-moves');
  return claims.length > 0 && endingOf(position, occurrences) ? [] : claims;
}

export function claimedEnding(
  kind: Claim,
  color: Color,
  sightings: readonly Sighting[],
): Ending {
  const shown = kind === 'threefold-repetition' && { sightings };
  return { kind, color, ...shown, ...DRAWN, ...marks(CLAIM_ARTICLES[kind]) };
}

export function agreedEnding(): Ending {
  return { kind: 'agreement', ...DRAWN, ...marks('5.2.3') };
}

const FORFEIT_ARTICLES = {
  resignation: '5.1.2',
  'flag-fall': '6.9',
  'illegal-moves': '7.5.5',
};

/** `canMate` says whether the would-be winner could still mate. */
export function forfeitEnding(
  { kind, color }: Forfeit,
  canMate: MateVerdict,
): Ending {
  const outcome = canMate.verdict === 'no' ? DRAWN : wonBy(opposite(color));
  return { kind, color, canMate, ...outcome, ...marks(FORFEIT_ARTICLES[kind]) };
}
