// Can this side still mate? Articles 5.1.2, 5.2.2, 6.9 and 7.5.5 turn on it.
import { unpackMove } from '../../board/move.ts';
import { type Color, sideOf } from '../../board/piece.ts';
import type { Position } from '../../board/position.ts';
import { searchForMate } from './search.ts';
import type { MateVerdict } from './verdict.ts';

export const BUDGET = 260_000;

/**
 * Whether a side could mate by any series of legal moves, the other side
 * helping. It looks at up to `budget` positions, and ignores move counters.
 */
export function canMate(
  position: Position,
  color: Color,
  { budget = BUDGET }: { readonly budget?: number } = {},
): MateVerdict {
  const outcome = searchForMate(position.core, sideOf(color), budget);
  if (outcome === undefined) return { verdict: 'unknown' };
  if (typeof outcome === 'string') return { verdict: 'no', reason: outcome };
  const line = outcome.map((move) => unpackMove(move, position.variant));
  return { verdict: 'yes', line };
}
