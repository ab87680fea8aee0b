// Moves, each with what is needed to talk about it.
import type { Move, PlacedPiece, Position, Square } from 'adoube/rules';
import { POINTS } from './material.ts';

export interface Played {
  readonly before: Position;
  readonly move: Move;
  readonly after: Position;
  /** Where it stood, and where and as what it landed. */
  readonly piece: PlacedPiece;
  readonly landed: PlacedPiece;
  readonly captured: PlacedPiece | undefined;
  readonly isCastling: boolean;
}

export const isSameMove = (a: Move, b: Move | undefined): boolean =>
  a.from === b?.from && a.to === b.to && a.promotion === b.promotion;

/** Throws unless the move is legal. */
export function played(before: Position, move: Move): Played {
  const after = before.play(move);
  const piece = before.board.pieceAt(move.from);
  if (!piece) throw new RangeError(`There is no piece on ${move.from}`);
  const target = before.board.pieceAt(move.to);
  const isEnPassant = piece.role === 'pawn' && move.to === before.enPassant;
  const passer = isEnPassant
    ? before.board.pieceAt(`${move.to[0]}${move.from[1]}` as Square)
    : undefined;
  const files = Math.abs(move.to.charCodeAt(0) - move.from.charCodeAt(0));
  const isCastling =
    piece.role === 'king' && (files > 1 || target?.color === piece.color);
  const square = (isCastling && after.board.kingOf(piece.color)) || move.to;
  const landed = { ...piece, role: move.promotion ?? piece.role, square };
  return {
    before,
    move,
    after,
    piece,
    landed,
    captured: isCastling ? undefined : (target ?? passer),
    isCastling,
  };
}

export function playedLine(start: Position, moves: readonly Move[]): Played[] {
  let position = start;
  return moves.map((move) => {
    const step = played(position, move);
    position = step.after;
    return step;
  });
}

/** The legal captures on one square, for as long as they pay, and their gain. */
export function exchangeOn(
  position: Position,
  square: Square,
): { points: number; moves: Move[] } {
  const victim = position.board.pieceAt(square);
  let best = { points: 0, moves: [] as Move[] };
  if (!victim || victim.color === position.turn) return best;
  for (const { square: from } of position.board.attackers(
    square,
    position.turn,
  )) {
    const move = position
      .legalMoves(from)
      .find(
        ({ to, promotion = 'queen' }) => to === square && promotion === 'queen',
      );
    const reply = move && exchangeOn(position.play(move), square);
    const points = POINTS[victim.role] - (reply?.points ?? 0);
    if (reply && points > best.points)
      best = { points, moves: [move, ...reply.moves] };
  }
  return best;
}

/** The position once the captures on a square are over. */
export const settled = (position: Position, square: Square): Position =>
  exchangeOn(position, square).moves.reduce(
    (so, move) => so.play(move),
    position,
  );
