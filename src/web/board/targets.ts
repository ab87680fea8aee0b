import { judgeMove, type PlacedPiece, type Position } from 'adoube/rules';

/**
 * Whether pressing `target` with `held` in hand is a move at it. A second
 * piece of one's own is a change of mind, unless the king is trying to castle.
 */
export function isAimedAt(
  held: PlacedPiece,
  target: PlacedPiece,
  position: Position | undefined,
): boolean {
  if (held.color !== target.color) return true;
  if (held.role !== 'king' || !position) return false;
  const judged = judgeMove(position, { from: held.square, to: target.square });
  return judged.ok || judged.error.article.startsWith('3.8.2');
}
