import type { Board, PlacedPiece } from '../../board/board.ts';
import type { Move } from '../../board/move.ts';
import type { Color } from '../../board/piece.ts';
import type { Square } from '../../board/square.ts';
import { fail, ok, type Result } from '../../result.ts';
import { marks } from '../marks.ts';
import { kingStepFault } from './king-safety.ts';
import { movementFault } from './movement.ts';
import { promotionFault } from './pawn.ts';
import type { MoveRefusal } from './refusal.ts';

export function ownPieceAt(
  board: Board,
  color: Color,
  from: Square,
): Result<PlacedPiece, MoveRefusal> {
  const piece = board.pieceAt(from);
  if (piece?.color === color) return ok(piece);
  if (!piece) {
    const marked = marks('3.10.2', { crosses: [from] });
    return fail({ kind: 'empty-square', from, ...marked });
  }
  const marked = marks('1.2', { rings: [piece] });
  return fail({ kind: 'wrong-color', piece, ...marked });
}

/**
 * Judges a move on a bare board: how the piece moves, promotion, and that a
 * king keeps off attacked squares. Check, castling and en passant need a
 * `Position`.
 */
export function judgeBoardMove(
  board: Board,
  color: Color,
  move: Move,
): Result<Move, MoveRefusal> {
  const owned = ownPieceAt(board, color, move.from);
  if (!owned.ok) return owned;
  const attempt = { piece: owned.value, to: move.to };
  const fault =
    movementFault(board, attempt) ??
    (owned.value.role === 'king' ? kingStepFault(board, attempt) : undefined) ??
    promotionFault(attempt, move.promotion);
  return fault ? fail(fault) : ok(move);
}
