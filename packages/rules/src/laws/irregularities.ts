// What the arbiter stops the clocks for (Articles 7.5 and 9.5).
import type { Board } from '../board/board.ts';
import { rookLanding } from '../board/castling.ts';
import type { Move } from '../board/move.ts';
import type { Color } from '../board/piece.ts';
import type { Position } from '../board/position.ts';
import { indexOf, nameOf, type Square } from '../board/square.ts';
import type { Marks } from './marks.ts';
import type { Attempt, MoveRefusal } from './refusals/refusal.ts';
import type { ClaimFacts } from './repetition.ts';

/** An illegal move that stands on the board, beside the last legal position. */
export interface Displacement {
  /** The piece's move and, in castling, its rook's. */
  readonly moves: readonly Move[];
  readonly cause: MoveRefusal & Attempt;
}

export type Offence =
  | { readonly kind: 'illegal-move'; readonly cause: MoveRefusal }
  | { readonly kind: 'unpromoted-pawn'; readonly square: Square }
  | { readonly kind: 'press-without-move' };

export type Intervention = Marks & {
  /** The player at fault. */
  readonly color: Color;
  /** What the opponent gains: nothing, if there is no clock. */
  readonly penaltyMs: number;
} & (
    | (Offence & { readonly isSecond: boolean })
    | ({ readonly kind: 'wrong-claim' } & ClaimFacts)
  );

function rookCarried(board: Board, { piece, to }: Attempt): Move[] {
  const [king, landing] = [indexOf(piece.square), indexOf(to)];
  const corner = landing > king ? king | 7 : king & 56;
  const move = { from: nameOf(corner), to: nameOf(rookLanding(king, corner)) };
  const rook = board.pieceAt(move.from);
  const isThere = rook?.role === 'rook' && rook.color === piece.color;
  return isThere && move.to !== to && !board.pieceAt(move.to) ? [move] : [];
}

/** Nothing for what no hand could do, such as two pieces on one square. */
export function displacementOf(
  { board }: Position,
  cause: MoveRefusal,
): Displacement | undefined {
  if (!('piece' in cause && 'to' in cause)) return undefined;
  const { piece, to, kind } = cause;
  if (board.pieceAt(to)?.color === piece.color) return undefined;
  // These ask for a promotion that the board could not show.
  if (kind.startsWith('promotion') && kind !== 'promotion-missing')
    return undefined;
  if (kind === 'castling-rook-first') return undefined;
  const carried = kind.startsWith('castling') ? rookCarried(board, cause) : [];
  return { moves: [{ from: piece.square, to }, ...carried], cause };
}
