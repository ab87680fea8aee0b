// What keeps a king from each of the squares around it.
import type { PlacedPiece } from '../board/board.ts';
import { opposite } from '../board/piece.ts';
import { kingToMove, type Position } from '../board/position.ts';
import type { Square } from '../board/square.ts';
import { type Marks, marks } from './marks.ts';

/** A square that the king cannot step to. */
export interface Cover {
  readonly square: Square;
  /** `filled` by its own piece; empty and `attacked`; or an enemy `guarded`. */
  readonly how: 'filled' | 'attacked' | 'guarded';
  readonly by: PlacedPiece;
}

export function coversOf(position: Position): Cover[] {
  const king = kingToMove(position);
  const lifted = position.board.with(king.square, undefined);
  return position.board.attacks(king.square).flatMap((square): Cover[] => {
    const occupant = lifted.pieceAt(square);
    if (occupant?.color === king.color) {
      return [{ square, how: 'filled', by: occupant }];
    }
    const [by] = lifted.attackers(square, opposite(king.color));
    return by ? [{ square, how: occupant ? 'guarded' : 'attacked', by }] : [];
  });
}

/** The king, its checkers, and an arrow to each square that is denied it. */
export function markCovers(
  article: string,
  position: Position,
  covers: readonly Cover[],
): Marks {
  const king = kingToMove(position);
  const checkers = position.checkers();
  const denied = covers.filter(({ how }) => how !== 'filled');
  return marks(article, {
    rings: [king, ...checkers, ...denied.map(({ by }) => by)],
    crosses: covers
      .map(({ square }) => square)
      .filter((square) => !checkers.some((by) => by.square === square)),
    arrows: [
      ...checkers.map(({ square }) => ({ from: square, to: king.square })),
      ...denied.map(({ by, square }) => ({ from: by.square, to: square })),
    ],
  });
}
