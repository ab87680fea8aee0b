// Which of some squares the king could stand on, in one pass over the enemy.
import { findBishopAttacks, findRookAttacks, found } from './attacks.ts';
import {
  bitHi,
  bitLo,
  FILE_A,
  FILE_H,
  kingOf,
  type Placement,
  topBit,
} from './bitboard.ts';
import { limits } from './limits.ts';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from './piece.ts';
import {
  BISHOP_RAYS,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  ROOK_RAYS,
} from './tables.ts';

/** What `findSafeSquares` last found. */
export const safe = { lo: 0, hi: 0 };

const strike = (lo: number, hi: number): void => {
  safe.lo &= ~lo;
  safe.hi &= ~hi;
};

const aimsAtSafe = (rays: Int32Array, from: number): boolean =>
  ((rays[from << 1]! & safe.lo) | (rays[(from << 1) | 1]! & safe.hi)) !== 0;

const beside = (word: number): number =>
  ((word & ~FILE_A) >>> 1) | ((word & ~FILE_H) << 1);

function strikePawnAttacks(bits: Placement, enemy: number): void {
  const lo = beside(bits[enemy << 1]! & bits[PAWN * 2]!);
  const hi = beside(bits[(enemy << 1) | 1]! & bits[PAWN * 2 + 1]!);
  if (enemy === WHITE) strike(lo << 8, (hi << 8) | (lo >>> 24));
  else strike((lo >>> 8) | (hi << 24), hi >>> 8);
}

function strikePieceAttacks(bits: Placement, enemy: number, half: number) {
  // Lift the king, or it would shield the square behind it from a slider.
  const lo = limits.occupiedLo ^ bitLo(limits.king);
  const hi = limits.occupiedHi ^ bitHi(limits.king);
  const army = bits[(enemy << 1) | half]!;
  const queens = bits[QUEEN * 2 + half]!;
  for (let set = army & bits[KNIGHT * 2 + half]!; set !== 0; ) {
    const from = (half << 5) | topBit(set);
    set ^= 1 << from;
    strike(KNIGHT_ATTACKS[from << 1]!, KNIGHT_ATTACKS[(from << 1) | 1]!);
  }
  for (let set = army & (bits[BISHOP * 2 + half]! | queens); set !== 0; ) {
    const from = (half << 5) | topBit(set);
    set ^= 1 << from;
    if (!aimsAtSafe(BISHOP_RAYS, from)) continue;
    findBishopAttacks(from, lo, hi);
    strike(found.lo, found.hi);
  }
  for (let set = army & (bits[ROOK * 2 + half]! | queens); set !== 0; ) {
    const from = (half << 5) | topBit(set);
    set ^= 1 << from;
    if (!aimsAtSafe(ROOK_RAYS, from)) continue;
    findRookAttacks(from, lo, hi);
    strike(found.lo, found.hi);
  }
}

/** Finds which of the squares in `lo` and `hi` no enemy piece attacks. */
export function findSafeSquares(
  bits: Placement,
  enemy: number,
  lo: number,
  hi: number,
): void {
  const king = kingOf(bits, enemy);
  safe.lo = lo & ~KING_ATTACKS[king << 1]!;
  safe.hi = hi & ~KING_ATTACKS[(king << 1) | 1]!;
  strikePawnAttacks(bits, enemy);
  strikePieceAttacks(bits, enemy, 0);
  strikePieceAttacks(bits, enemy, 1);
}
