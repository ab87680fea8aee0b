// Can this side still mate? Articles 5.1.2, 5.2.2 and 6.9 turn on it.
import { countSquares, type Placement } from '../board/bitboard.ts';
import {
  BISHOP,
  type Color,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  sideOf,
} from '../board/piece.ts';
import type { Position } from '../board/position.ts';

/** `no` is always proved. Anything else gives a game its ordinary result. */
export interface MateVerdict {
  readonly verdict: 'yes' | 'no' | 'unknown';
}

const LIGHT_SQUARES = 0x55aa55aa;

function count(bits: Placement, side: number, ...roles: number[]): number {
  let total = 0;
  for (const role of roles) {
    total += countSquares(
      bits[side * 2]! & bits[role * 2]!,
      bits[side * 2 + 1]! & bits[role * 2 + 1]!,
    );
  }
  return total;
}

function lacksMaterial(bits: Placement, side: number): boolean {
  if (count(bits, side, PAWN, ROOK, QUEEN) > 0) return false;
  const knights = count(bits, side, KNIGHT);
  const minors = knights + count(bits, side, BISHOP);
  if (minors === 0) return true;
  // A lone minor piece mates only where the loser's men hem their king in.
  if (knights > 0) {
    return minors === 1 && !count(bits, side ^ 1, PAWN, KNIGHT, BISHOP, ROOK);
  }
  const bishops = bits[BISHOP * 2]! | bits[BISHOP * 2 + 1]!;
  const onBothColors = bishops & LIGHT_SQUARES && bishops & ~LIGHT_SQUARES;
  return !onBothColors && !count(bits, side ^ 1, PAWN, KNIGHT);
}

/**
 * Whether a side could mate by any series of legal moves, the other side
 * helping. Judged by material, which proves `no` or else leaves it `unknown`.
 */
export function canMate(position: Position, color: Color): MateVerdict {
  const lacks = lacksMaterial(position.core.bits, sideOf(color));
  return { verdict: lacks ? 'no' : 'unknown' };
}
