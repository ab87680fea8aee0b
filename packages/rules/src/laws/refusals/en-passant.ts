// Articles 3.7.3.1 and 3.7.3.2.
import type { PlacedPiece } from '../../board/board.ts';
import { pawnStep } from '../../board/piece.ts';
import type { Position } from '../../board/position.ts';
import { distance, indexOf, nameOf, type Square } from '../../board/square.ts';
import { type Attempt, type EnPassantRefusal, markAttempt } from './refusal.ts';

/** The square beside a capturing pawn, where an en passant victim stands. */
export const squareBeside = ({ piece, to }: Attempt): Square =>
  `${to[0]}${piece.square[1]}` as Square;

function refuse(
  kind: EnPassantRefusal['kind'],
  attempt: Attempt,
  victim: PlacedPiece,
): EnPassantRefusal {
  const article = kind === 'en-passant-late' ? '3.7.3.2' : '3.7.3.1';
  return { kind, victim, ...markAttempt(article, attempt, [victim]) };
}

/** For a pawn's diagonal step to an empty square, if it looks like a try. */
export function enPassantFault(
  { board }: Position,
  attempt: Attempt,
): EnPassantRefusal | undefined {
  const { color, square } = attempt.piece;
  const victim = board.pieceAt(squareBeside(attempt));
  const isOnFifth = square[1] === (color === 'white' ? '5' : '4');
  if (!isOnFifth || !victim || victim.color === color) return undefined;
  const kind =
    victim.role === 'pawn' ? 'en-passant-late' : 'en-passant-not-a-pawn';
  return refuse(kind, attempt, victim);
}

/** For a pawn's sideways move onto a pawn that it could take en passant. */
export function wrongSquareFault(
  { board, core, enPassant }: Position,
  attempt: Attempt,
): EnPassantRefusal | undefined {
  if (!enPassant) return undefined;
  const landed = core.skipped - pawnStep(core.turn);
  const victim = board.pieceAt(nameOf(landed));
  const isBeside = distance(indexOf(attempt.piece.square), landed) === 1;
  return victim?.square === attempt.to && isBeside
    ? refuse('en-passant-wrong-square', attempt, victim)
    : undefined;
}
