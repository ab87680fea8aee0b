// Article 3.7, on a bare board.
import { type Board, isOnPawnRank } from '../../board/board.ts';
import {
  homeRank,
  opposite,
  pawnStep,
  type Role,
  sideOf,
} from '../../board/piece.ts';
import { fileOf, indexOf, nameOf, rankOf } from '../../board/square.ts';
import { type Attempt, type MovementRefusal, markAttempt } from './refusal.ts';

function advanceFault(
  board: Board,
  attempt: Attempt,
  steps: number,
): MovementRefusal | undefined {
  const side = sideOf(attempt.piece.color);
  const from = indexOf(attempt.piece.square);
  const isFresh = isOnPawnRank(side, from);
  const article = steps === 1 || (steps > 2 && !isFresh) ? '3.7.1' : '3.7.2';
  const marked = markAttempt(article, attempt);
  if (steps > 2) return { kind: 'pawn-too-far', ...marked };
  if (steps === 2 && !isFresh) {
    return { kind: 'pawn-late-double-step', ...marked };
  }
  const ahead = board.pieceAt(nameOf(from + pawnStep(side)));
  const blocker = ahead ?? board.pieceAt(attempt.to);
  if (!blocker) return undefined;
  const blocked = { blocker, ...markAttempt(article, attempt, [blocker]) };
  if (blocker.square !== attempt.to) {
    return { kind: 'pawn-cannot-jump', ...blocked };
  }
  const isEnemy = blocker.color !== attempt.piece.color;
  return isEnemy ? { kind: 'pawn-blocked', ...blocked } : undefined;
}

/** Landing on one's own piece is left to the caller, as for any piece. */
export function pawnFault(
  board: Board,
  attempt: Attempt,
): MovementRefusal | undefined {
  const [from, to] = [indexOf(attempt.piece.square), indexOf(attempt.to)];
  const forwards = attempt.piece.color === 'white' ? 1 : -1;
  const steps = (rankOf(to) - rankOf(from)) * forwards;
  const across = Math.abs(fileOf(to) - fileOf(from));
  const general = markAttempt('3.7', attempt);
  if (steps < 0) return { kind: 'pawn-backwards', ...general };
  if (steps === 0) return { kind: 'pawn-sideways', ...general };
  if (across === 0) return advanceFault(board, attempt, steps);

  const target = board.pieceAt(attempt.to);
  const capture = markAttempt('3.7.3', attempt);
  if (across === 1 && steps === 1) {
    return target ? undefined : { kind: 'pawn-nothing-to-capture', ...capture };
  }
  return target?.color === opposite(attempt.piece.color)
    ? { kind: 'pawn-distant-capture', ...capture }
    : { kind: 'pawn-off-course', ...general };
}

function reachesLastRank({ piece, to }: Attempt): boolean {
  const lastRank = homeRank(sideOf(opposite(piece.color)));
  return piece.role === 'pawn' && rankOf(indexOf(to)) === lastRank;
}

export function promotionFault(
  attempt: Attempt,
  promotion: Role | undefined,
): MovementRefusal | undefined {
  const marked = markAttempt('3.7.3.3', attempt);
  if (!reachesLastRank(attempt)) {
    if (!promotion) return undefined;
    return attempt.piece.role === 'pawn'
      ? { kind: 'promotion-too-soon', ...marked }
      : { kind: 'promotion-not-a-pawn', ...marked };
  }
  if (!promotion) return { kind: 'promotion-missing', ...marked };
  return ['queen', 'rook', 'bishop', 'knight'].includes(promotion)
    ? undefined
    : { kind: 'promotion-wrong-piece', ...marked };
}
