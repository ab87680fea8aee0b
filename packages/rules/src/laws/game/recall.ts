// A position shows that a right is gone; the moves before it show why.
import { distance, indexOf } from '../../board/square.ts';
import { type MoveRefusal, markAttempt } from '../refusals/refusal.ts';
import type { Ply } from './game.ts';

export function withHindsight(
  refusal: MoveRefusal,
  plies: readonly Ply[],
): MoveRefusal {
  if (refusal.kind === 'castling-right-lost') {
    const own = plies.filter(
      ({ piece }) => piece.color === refusal.piece.color,
    );
    if (own.some(({ piece }) => piece.role === 'king')) {
      return {
        kind: 'castling-king-moved',
        ...markAttempt('3.8.2.1', refusal),
      };
    }
    if (own.some(({ move }) => move.to === refusal.rook.square)) {
      return { ...refusal, kind: 'castling-rook-moved' };
    }
  }
  if (refusal.kind === 'en-passant-late') {
    const { square } = refusal.victim;
    const arrival = plies.findLast(({ move }) => move.to === square)?.move;
    if (arrival && distance(indexOf(arrival.from), indexOf(square)) === 1) {
      return { ...refusal, kind: 'en-passant-single-step', article: '3.7.3.1' };
    }
  }
  return refusal;
}
