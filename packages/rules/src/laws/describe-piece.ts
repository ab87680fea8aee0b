import type { PlacedPiece } from '../board/board.ts';
import { kingLanding } from '../board/castling.ts';
import { pawnStep, sideOf } from '../board/piece.ts';
import type { Position } from '../board/position.ts';
import { indexOf, nameOf, type Square } from '../board/square.ts';
import { coversOf, markCovers } from './covers.ts';
import { attacksOn, marks } from './marks.ts';
import type { Notice } from './notices.ts';
import { kingSafetyFault } from './refusals/king-safety.ts';
import { ARTICLE_OF } from './refusals/movement.ts';
import type { KingSafetyRefusal } from './refusals/refusal.ts';

function howItMoves(position: Position, piece: PlacedPiece): Notice {
  const from = piece.square;
  const castlesTo = position.castlingRooks
    .filter((to) => piece.role === 'king' && position.isLegal({ from, to }))
    .filter((to) => position.board.pieceAt(to)?.color === piece.color)
    .map((rook) => nameOf(kingLanding(indexOf(from), indexOf(rook))));
  const to = position.enPassant;
  const takes = piece.role === 'pawn' && to && position.isLegal({ from, to });
  return {
    kind: 'how-it-moves',
    piece,
    castlesTo,
    ...(takes ? { takesEnPassant: to } : {}),
    ...marks(ARTICLE_OF[piece.role]),
  };
}

function noRoom({ board }: Position, piece: PlacedPiece): Notice {
  const isPawn = piece.role === 'pawn';
  const ahead = indexOf(piece.square) + pawnStep(sideOf(piece.color));
  const wanted = isPawn ? [nameOf(ahead)] : board.attacks(piece.square);
  const others = wanted.flatMap((square) => board.pieceAt(square) ?? []);
  const marked = marks(isPawn ? '3.7.1' : '3.1', { rings: others });
  return { kind: 'no-room', piece, others, ...marked };
}

/** A refusal as it stands before any square is tried. */
function untried(refusal: KingSafetyRefusal): KingSafetyRefusal {
  const squares = refusal.squares.filter((it) => !refusal.crosses.includes(it));
  return { ...refusal, squares, crosses: [] };
}

const safetyFaults = (position: Position, piece: PlacedPiece) =>
  position.board
    .reach(piece.square)
    .flatMap((to) => kingSafetyFault(position, { piece, to }) ?? []);

function whyStuck(position: Position, piece: PlacedPiece) {
  const faults = safetyFaults(position, piece);
  if (faults.length === 0) return noRoom(position, piece);
  if (piece.role === 'king') {
    const covers = coversOf(position);
    const marked = markCovers('3.9.2', position, covers);
    return { kind: 'no-safe-square', piece, covers, ...marked } as const;
  }
  const cause = faults.find(({ kind }) => kind !== 'check-ignored');
  if (cause) return untried(cause);
  const others = position.checkers();
  const king = position.board.kingOf(piece.color) ?? piece.square;
  const arrows = attacksOn(king, others);
  const marked = marks('3.9.2', { rings: others, arrows });
  return { kind: 'cannot-stop-check', piece, others, ...marked } as const;
}

/** Names the piece on a square and says how it moves, or why it cannot. */
export function describePiece(
  position: Position,
  square: Square,
): Notice | KingSafetyRefusal | undefined {
  const piece = position.board.pieceAt(square);
  if (!piece) return undefined;
  if (piece.color !== position.turn) return howItMoves(position, piece);
  if (position.legalMoves(square).length === 0)
    return whyStuck(position, piece);
  const pin = safetyFaults(position, piece).find(
    ({ kind }) => kind === 'pinned-to-line',
  );
  return pin ? untried(pin) : howItMoves(position, piece);
}
