// Article 3.9.2: no move may put or leave one's own king in check.
import type { Board, PlacedPiece } from '../../board/board.ts';
import { opposite } from '../../board/piece.ts';
import { kingToMove, type Position } from '../../board/position.ts';
import { attacksOn, marks } from '../marks.ts';
import { squareBeside } from './en-passant.ts';
import type { Attempt, KingSafetyRefusal } from './refusal.ts';

type Kind = KingSafetyRefusal['kind'];

const moved = (board: Board, { piece, to }: Attempt): Board =>
  board.moved({ from: piece.square, to });

const isAmong = (pieces: PlacedPiece[], { square }: PlacedPiece): boolean =>
  pieces.some((piece) => piece.square === square);

function kingStepKind(board: Board, attempt: Attempt, by: PlacedPiece): Kind {
  if (board.pieceAt(attempt.to)) return 'king-takes-defended';
  if (by.role === 'king') return 'kings-touch';
  const isHidden = !board.attacks(by.square).includes(attempt.to);
  return isHidden ? 'king-stays-in-line' : 'king-into-attack';
}

export function kingStepFault(
  board: Board,
  attempt: Attempt,
): KingSafetyRefusal | undefined {
  const { piece, to } = attempt;
  const all = moved(board, attempt).attackers(to, opposite(piece.color));
  const attacker = all.find(({ role }) => role === 'king') ?? all[0];
  if (!attacker) return undefined;
  const attackers = [attacker];
  const arrows = attacksOn(to, attackers);
  return {
    kind: kingStepKind(board, attempt, attacker),
    ...attempt,
    attackers,
    ...marks('3.9.2', { rings: [piece, attacker], crosses: [to], arrows }),
  };
}

/** The cause, and the pieces that make it so. */
function exposure(
  position: Position,
  attempt: Attempt,
  attackers: PlacedPiece[],
): [Kind, PlacedPiece[]] {
  const checkers = position.checkers();
  if (checkers.length > 1) return ['double-check', checkers];
  if (attackers.some((attacker) => isAmong(checkers, attacker))) {
    return ['check-ignored', checkers];
  }
  const { piece } = attempt;
  const pinners = moved(position.board, attempt)
    .attackers(kingToMove(position).square, opposite(piece.color))
    .filter((attacker) => isAmong(attackers, attacker));
  if (pinners.length === 0) return ['en-passant-exposes-king', attackers];
  const canSlide = position.legalMoves(piece.square).length > 0;
  return [canSlide ? 'pinned-to-line' : 'pinned', pinners];
}

/** For a move that the piece could otherwise make. */
export function kingSafetyFault(
  position: Position,
  attempt: Attempt,
  isEnPassant = false,
): KingSafetyRefusal | undefined {
  const { piece, to } = attempt;
  if (piece.role === 'king') return kingStepFault(position.board, attempt);
  let after = moved(position.board, attempt);
  if (isEnPassant) after = after.with(squareBeside(attempt), undefined);
  const king = kingToMove(position);
  const threats = after.attackers(king.square, opposite(piece.color));
  if (threats.length === 0) return undefined;
  const [kind, attackers] = exposure(position, attempt, threats);
  const rings = [piece, ...attackers, king];
  const arrows = attacksOn(king.square, attackers);
  const crosses = attackers.some(({ square }) => square === to) ? [] : [to];
  const marked = marks('3.9.2', { rings, crosses, arrows });
  return { kind, ...attempt, attackers, ...marked };
}
