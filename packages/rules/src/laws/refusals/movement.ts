// Articles 3.1 to 3.8.1, which need no more than a board.
import { between } from '../../board/attacks.ts';
import { Board } from '../../board/board.ts';
import type { Role } from '../../board/piece.ts';
import { indexOf, nameOf } from '../../board/square.ts';
import { pawnFault } from './pawn.ts';
import { type Attempt, type MovementRefusal, markAttempt } from './refusal.ts';

/** The article that says how each piece moves. */
export const ARTICLE_OF: Record<Role, string> = {
  bishop: '3.2',
  rook: '3.3',
  queen: '3.4',
  knight: '3.6',
  pawn: '3.7',
  king: '3.8.1',
};

function pieceFault(
  board: Board,
  attempt: Attempt,
): MovementRefusal | undefined {
  const { piece, to } = attempt;
  if (!Board.of([piece]).attacks(piece.square).includes(to)) {
    const article = ARTICLE_OF[piece.role];
    return { kind: 'wrong-shape', ...markAttempt(article, attempt) };
  }
  const [from, target] = [indexOf(piece.square), indexOf(to)];
  const path = between(from, target);
  if (target < from) path.reverse();
  const [blocker] = path.flatMap((at) => board.pieceAt(nameOf(at)) ?? []);
  if (!blocker) return undefined;
  return {
    kind: 'blocked',
    blocker,
    ...markAttempt('3.5', attempt, [blocker]),
  };
}

/** Tests in the order that a learner is taught: shape, path, landing. */
export function movementFault(
  board: Board,
  attempt: Attempt,
): MovementRefusal | undefined {
  const { piece, to } = attempt;
  if (piece.square === to) {
    return { kind: 'not-moved', ...markAttempt('1.2', attempt) };
  }
  const fault = (piece.role === 'pawn' ? pawnFault : pieceFault)(
    board,
    attempt,
  );
  const blocker = board.pieceAt(to);
  if (fault || blocker?.color !== piece.color) return fault;
  const marked = markAttempt('3.1', attempt, [blocker]);
  return { kind: 'own-piece', blocker, ...marked };
}
