// Castling's geometry, the same for standard chess and Chess960.
// A right is one bit: the rook's file, plus 8 for Black.
import { homeRank } from './piece.ts';
import { NOWHERE, rankOf } from './square.ts';

/** The right that a rook on `square` would hold; 0 off the end ranks. */
export function rightAt(square: number): number {
  if (square < 8) return 1 << square;
  return square >= 56 ? 1 << (square - 48) : 0;
}

export const rightsOf = (side: number): number => 0xff << (side * 8);

export const kingLanding = (king: number, rook: number): number =>
  (king & 56) | (rook > king ? 6 : 2);

export const rookLanding = (king: number, rook: number): number =>
  (king & 56) | (rook > king ? 5 : 3);

/** The files from one to another, inclusive, a bit each. */
const span = (a: number, b: number): number =>
  (2 << Math.max(a, b)) - (1 << Math.min(a, b));

/** A table by the king's file and the rook's. */
const byFiles = (files: (king: number, rook: number) => number) =>
  new Uint8Array(64).map((_, entry) => files(entry >> 3, entry & 7));

const kingPath = (king: number, rook: number): number =>
  span(king, kingLanding(king, rook));

const TO_CROSS = byFiles(kingPath);
const TO_CLEAR = byFiles((king, rook) => {
  const crossed = kingPath(king, rook) | span(rook, rookLanding(king, rook));
  return crossed & ~(1 << king) & ~(1 << rook);
});

/** The files on which the king must not be attacked, a bit each. */
export const filesToCross = (king: number, rook: number): number =>
  TO_CROSS[((king & 7) << 3) | (rook & 7)]!;

/** The files that must be empty (Guidelines II.3.2.7), a bit each. */
export const filesToClear = (king: number, rook: number): number =>
  TO_CLEAR[((king & 7) << 3) | (rook & 7)]!;

/** The rooks that may still castle, White's first. */
export function castlingRooks(rights: number): number[] {
  const rooks: number[] = [];
  for (let bit = 0; bit < 16; bit++) {
    if (rights & (1 << bit)) rooks.push(homeRank(bit >> 3) * 8 + (bit & 7));
  }
  return rooks;
}

/** The rook on one wing that the king may still castle with, or NOWHERE. */
export function rookOnWing(
  rights: number,
  king: number,
  kingside: boolean,
): number {
  const step = kingside ? 1 : -1;
  for (let at = king + step; rankOf(at) === rankOf(king); at += step) {
    if (rights & rightAt(at)) return at;
  }
  return NOWHERE;
}
