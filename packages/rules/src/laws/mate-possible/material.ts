// The men with which no mate can be built, wherever they stand.
import { countSquares, type Placement } from '../../board/bitboard.ts';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK } from '../../board/piece.ts';
import type { MaterialReason } from './verdict.ts';

export const LIGHT_SQUARES = 0x55aa55aa;

/** A side's men of one role, both halves folded together: 0 if it has none. */
export const anyOf = (bits: Placement, side: number, role: number): number =>
  (bits[side * 2]! & bits[role * 2]!) |
  (bits[side * 2 + 1]! & bits[role * 2 + 1]!);

export const countOf = (bits: Placement, side: number, role: number): number =>
  countSquares(
    bits[side * 2]! & bits[role * 2]!,
    bits[side * 2 + 1]! & bits[role * 2 + 1]!,
  );

export function materialLack(
  bits: Placement,
  winner: number,
): MaterialReason | undefined {
  const majors = anyOf(bits, winner, ROOK) | anyOf(bits, winner, QUEEN);
  if ((majors | anyOf(bits, winner, PAWN)) !== 0) return undefined;
  const knights = countOf(bits, winner, KNIGHT);
  const minors = knights + countOf(bits, winner, BISHOP);
  if (minors === 0) return 'bare-king';
  // A lone minor piece mates only where the loser's men hem their king in.
  const loser = winner ^ 1;
  if ((anyOf(bits, loser, PAWN) | anyOf(bits, loser, KNIGHT)) !== 0)
    return undefined;
  if (knights > 0) {
    const blockers = anyOf(bits, loser, BISHOP) | anyOf(bits, loser, ROOK);
    return minors === 1 && blockers === 0 ? 'lone-knight' : undefined;
  }
  const bishops = bits[BISHOP * 2]! | bits[BISHOP * 2 + 1]!;
  const isMixed = bishops & LIGHT_SQUARES && bishops & ~LIGHT_SQUARES;
  return isMixed ? undefined : 'bishops';
}
