// One step of a man from every square of a set at once.
import { found } from '../../board/attacks.ts';
import { FILE_A, FILE_H } from '../../board/bitboard.ts';
import { BISHOP, KNIGHT, PAWN, ROOK, WHITE } from '../../board/piece.ts';

const east = (word: number): number => (word << 1) & ~FILE_A;
const west = (word: number): number => (word >>> 1) & ~FILE_H;
const beside = (word: number): number => east(word) | west(word);
const twoBeside = (word: number): number => east(east(word)) | west(west(word));

function addAbove(lo: number, hi: number, ranks: number): void {
  found.lo |= lo << (8 * ranks);
  found.hi |= (hi << (8 * ranks)) | (lo >>> (32 - 8 * ranks));
}

function addBelow(lo: number, hi: number, ranks: number): void {
  found.lo |= (lo >>> (8 * ranks)) | (hi << (32 - 8 * ranks));
  found.hi |= hi >>> (8 * ranks);
}

function addBothWays(lo: number, hi: number, ranks: number): void {
  addAbove(lo, hi, ranks);
  addBelow(lo, hi, ranks);
}

export function findAhead(side: number, lo: number, hi: number): void {
  found.lo = 0;
  found.hi = 0;
  if (side === WHITE) addAbove(lo, hi, 1);
  else addBelow(lo, hi, 1);
}

/** Finds the squares attacked; a slider's nearest ones only. */
export function findSteps(
  side: number,
  role: number,
  lo: number,
  hi: number,
): void {
  if (role === PAWN) {
    findAhead(side, beside(lo), beside(hi));
    return;
  }
  const isStraight = role !== BISHOP && role !== KNIGHT;
  found.lo = isStraight ? beside(lo) : 0;
  found.hi = isStraight ? beside(hi) : 0;
  if (isStraight) addBothWays(lo, hi, 1);
  if (role === KNIGHT) addBothWays(twoBeside(lo), twoBeside(hi), 1);
  if (role !== ROOK)
    addBothWays(beside(lo), beside(hi), role === KNIGHT ? 2 : 1);
}
