// A set of squares is two 32-bit integers: `lo` holds ranks 1-4, `hi` 5-8.
// A placement is eight such sets in one array: two sides, then six roles.
// Hot code here compares with 0 and never negates: V8 compiles a bare test
// of an argument, and anything that may be -0, to much slower code.
import { BLACK, KING, NONE, PAWN, WHITE } from './piece.ts';
import { NOWHERE } from './square.ts';

export type Placement = Int32Array;

export const FILE_A = 0x01010101;
export const FILE_H = 0x80808080 | 0;

export const emptyPlacement = (): Placement => new Int32Array(16);

export const topBit = (word: number): number => 31 - Math.clz32(word);

/** The highest square of a set, or NOWHERE if it is empty. */
export function topSquare(lo: number, hi: number): number {
  return hi !== 0 ? 32 + topBit(hi) : topBit(lo);
}

export function contains(lo: number, hi: number, square: number): boolean {
  return ((square < 32 ? lo : hi) & (1 << square)) !== 0;
}

/** All ones for a square in the `hi` word, else zero. */
export const hiMask = (square: number): number => (square << 26) >> 31;

export const bitLo = (square: number): number =>
  (1 << square) & ~hiMask(square);
export const bitHi = (square: number): number => (1 << square) & hiMask(square);

export function countSquares(lo: number, hi: number): number {
  const a = (lo - ((lo >>> 1) & 0x55555555)) | 0;
  const b = (hi - ((hi >>> 1) & 0x55555555)) | 0;
  const nibbles =
    ((a & 0x33333333) +
      ((a >>> 2) & 0x33333333) +
      (b & 0x33333333) +
      ((b >>> 2) & 0x33333333)) |
    0;
  const bytes = (nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f);
  return Math.imul(bytes, FILE_A) >>> 24;
}

/** A set's squares in rising order. It allocates: not for hot loops. */
export function listSquares(lo: number, hi: number): number[] {
  const squares: number[] = [];
  for (let rest = lo; rest; rest &= rest - 1) {
    squares.push(topBit(rest & -rest));
  }
  for (let rest = hi; rest; rest &= rest - 1) {
    squares.push(32 + topBit(rest & -rest));
  }
  return squares;
}

export const occupiedLo = (bits: Placement): number => bits[0]! | bits[2]!;
export const occupiedHi = (bits: Placement): number => bits[1]! | bits[3]!;

/** Whether a square holds a piece of the given side, or of the given role. */
export function holds(bits: Placement, set: number, square: number): boolean {
  return (bits[set * 2 + (square >> 5)]! & (1 << square)) !== 0;
}

export function holdsPiece(
  bits: Placement,
  side: number,
  role: number,
  square: number,
): boolean {
  return holds(bits, side, square) && holds(bits, role, square);
}

export function isOccupied(bits: Placement, square: number): boolean {
  return contains(occupiedLo(bits), occupiedHi(bits), square);
}

export function roleAt(bits: Placement, square: number): number {
  for (let role = PAWN; role <= KING; role++) {
    if (holds(bits, role, square)) return role;
  }
  return NONE;
}

/** The owner of the piece on an occupied square. */
export function sideAt(bits: Placement, square: number): number {
  return holds(bits, WHITE, square) ? WHITE : BLACK;
}

/** Puts a piece on an empty square, or lifts that same piece off it. */
export function togglePiece(
  bits: Placement,
  side: number,
  role: number,
  square: number,
): void {
  bits[(side << 1) | (square >> 5)]! ^= 1 << square;
  bits[(role << 1) | (square >> 5)]! ^= 1 << square;
}

export function squaresOf(
  bits: Placement,
  side: number,
  role: number,
): number[] {
  return listSquares(
    bits[side * 2]! & bits[role * 2]!,
    bits[side * 2 + 1]! & bits[role * 2 + 1]!,
  );
}

/** The square of a side's king, or NOWHERE. */
export function kingOf(bits: Placement, side: number): number {
  const lo = bits[side * 2]! & bits[KING * 2]!;
  const hi = bits[side * 2 + 1]! & bits[KING * 2 + 1]!;
  return lo | hi ? topSquare(lo, hi) : NOWHERE;
}
