import type { Move } from '../../board/move.ts';
import type { Position } from '../../board/position.ts';
import { indexOf } from '../../board/square.ts';
import { castlingTryFault } from './castling.ts';
import { enPassantFault, wrongSquareFault } from './en-passant.ts';
import { ownPieceAt } from './judge-board-move.ts';
import { kingSafetyFault } from './king-safety.ts';
import { movementFault } from './movement.ts';
import { promotionFault } from './pawn.ts';
import type { Attempt, MoveRefusal } from './refusal.ts';

function travelFault(
  position: Position,
  attempt: Attempt,
): MoveRefusal | undefined {
  const fault = movementFault(position.board, attempt);
  if (!fault) return kingSafetyFault(position, attempt);
  if (fault.kind === 'pawn-nothing-to-capture') {
    return indexOf(attempt.to) === position.core.skipped
      ? kingSafetyFault(position, attempt, true)
      : (enPassantFault(position, attempt) ?? fault);
  }
  if (fault.kind === 'pawn-sideways') {
    return wrongSquareFault(position, attempt) ?? fault;
  }
  return castlingTryFault(position, attempt) ?? fault;
}

/**
 * The most helpful single cause for which an illegal move is illegal.
 * Promotion is judged last: `promotion-missing` means that all else is well.
 */
export function whyIllegal(position: Position, move: Move): MoveRefusal {
  const { from, to, promotion } = move;
  const owned = ownPieceAt(position.board, position.turn, from);
  if (!owned.ok) return owned.error;
  const attempt = { piece: owned.value, to };
  const travels = position.isLegal({ from, to });
  const fault =
    (travels ? undefined : travelFault(position, attempt)) ??
    promotionFault(attempt, promotion);
  if (!fault) throw new Error(`No fault found in ${from}${to}`);
  return fault;
}
