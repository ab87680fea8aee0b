// What pieces attack (Article 3.1.2). Sliders use "kindergarten" lookups:
// one multiplication gathers a line's blockers into a six-bit index.
import {
  contains,
  FILE_A,
  hiMask,
  listSquares,
  occupiedHi,
  occupiedLo,
  type Placement,
  roleAt,
  sideAt,
  topBit,
} from './bitboard.ts';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from './piece.ts';
import {
  BETWEEN,
  BISHOP_RAYS,
  FALLING,
  FILES_SEEN,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  RANKS_SEEN,
  RISING,
  ROOK_RAYS,
} from './tables.ts';

/** Where the `find` functions leave their set, so that none allocates. */
export const found = { lo: 0, hi: 0 };

const filesSeen = (square: number, blockers: number): number =>
  FILES_SEEN[((square & 7) << 6) | (Math.imul(blockers, 0x02020202) >>> 26)]!;

export function findBishopAttacks(
  square: number,
  lo: number,
  hi: number,
): void {
  const risingLo = RISING[square << 1]!;
  const risingHi = RISING[(square << 1) | 1]!;
  const fallingLo = FALLING[square << 1]!;
  const fallingHi = FALLING[(square << 1) | 1]!;
  const up = filesSeen(square, (lo & risingLo) | (hi & risingHi));
  const down = filesSeen(square, (lo & fallingLo) | (hi & fallingHi));
  found.lo = (up & risingLo) | (down & fallingLo);
  found.hi = (up & risingHi) | (down & fallingHi);
}

export function findRookAttacks(square: number, lo: number, hi: number): void {
  const file = square & 7;
  const column = ((lo >> file) & FILE_A) | (((hi >> file) & FILE_A) << 4);
  const inner = (Math.imul(column, 0x01020408) >>> 25) & 63;
  const entry = (((square >> 3) << 6) | inner) << 1;
  const rank = 0xff << (square & 24);
  const isHi = hiMask(square);
  const across = filesSeen(square, ((lo & ~isHi) | (hi & isHi)) & rank) & rank;
  found.lo = (RANKS_SEEN[entry]! << file) | (across & ~isHi);
  found.hi = (RANKS_SEEN[entry | 1]! << file) | (across & isHi);
}

function findEntry(table: Int32Array, entry: number): void {
  found.lo = table[entry * 2]!;
  found.hi = table[entry * 2 + 1]!;
}

/** Finds what a piece on `square` attacks, given the occupied squares. */
export function findAttacks(
  side: number,
  role: number,
  square: number,
  lo: number,
  hi: number,
): void {
  if (role === PAWN) findEntry(PAWN_ATTACKS, side * 64 + square);
  else if (role === KNIGHT) findEntry(KNIGHT_ATTACKS, square);
  else if (role === KING) findEntry(KING_ATTACKS, square);
  else if (role === BISHOP) findBishopAttacks(square, lo, hi);
  else findRookAttacks(square, lo, hi);
  if (role !== QUEEN) return;
  const straightLo = found.lo;
  const straightHi = found.hi;
  findBishopAttacks(square, lo, hi);
  found.lo |= straightLo;
  found.hi |= straightHi;
}

/** The pawns, knights and king of `side` in one half that attack a square. */
export function steppersAt(
  bits: Placement,
  side: number,
  square: number,
  half: number,
): number {
  const at = square * 2 + half;
  return (
    bits[side * 2 + half]! &
    ((PAWN_ATTACKS[(side ^ 1) * 128 + at]! & bits[PAWN * 2 + half]!) |
      (KNIGHT_ATTACKS[at]! & bits[KNIGHT * 2 + half]!) |
      (KING_ATTACKS[at]! & bits[KING * 2 + half]!))
  );
}

/** The sliders of `side` in one half that aim at a square, blocked or not. */
export function slidersAt(
  bits: Placement,
  side: number,
  square: number,
  half: number,
): number {
  const at = square * 2 + half;
  const queens = bits[QUEEN * 2 + half]!;
  return (
    bits[side * 2 + half]! &
    ((BISHOP_RAYS[at]! & (bits[BISHOP * 2 + half]! | queens)) |
      (ROOK_RAYS[at]! & (bits[ROOK * 2 + half]! | queens)))
  );
}

/**
 * Whether `side` attacks a square when only the squares in `lo` and `hi`
 * are occupied: a piece left out of them neither blocks nor attacks.
 */
export function isAttacked(
  bits: Placement,
  side: number,
  square: number,
  lo: number,
  hi: number,
): boolean {
  for (let half = 0; half < 2; half++) {
    const present = half === 1 ? hi : lo;
    if (steppersAt(bits, side, square, half) & present) return true;
    let sliders = slidersAt(bits, side, square, half) & present;
    while (sliders) {
      const bit = topBit(sliders);
      sliders ^= 1 << bit;
      const path = (square * 64 + half * 32 + bit) * 2;
      if (!((BETWEEN[path]! & lo) | (BETWEEN[path + 1]! & hi))) return true;
    }
  }
  return false;
}

// The rest allocate, and serve explanations rather than search.

export function between(a: number, b: number): number[] {
  const path = (a * 64 + b) * 2;
  return listSquares(BETWEEN[path]!, BETWEEN[path + 1]!);
}

/** The squares that the piece on an occupied square attacks or guards. */
export function attacksFrom(bits: Placement, square: number): number[] {
  const side = sideAt(bits, square);
  const role = roleAt(bits, square);
  findAttacks(side, role, square, occupiedLo(bits), occupiedHi(bits));
  return listSquares(found.lo, found.hi);
}

export function attackersOf(
  bits: Placement,
  side: number,
  square: number,
): number[] {
  const [lo, hi] = [occupiedLo(bits), occupiedHi(bits)];
  return listSquares(bits[side * 2]!, bits[side * 2 + 1]!).filter((from) => {
    findAttacks(side, roleAt(bits, from), from, lo, hi);
    return contains(found.lo, found.hi, square);
  });
}
