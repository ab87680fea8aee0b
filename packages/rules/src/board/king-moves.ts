// Article 3.8: the king's steps, and castling.
import { topBit } from './bitboard.ts';
import { filesToClear, filesToCross } from './castling.ts';
import type { Core } from './core.ts';
import { limits } from './limits.ts';
import { addSet } from './move-sets.ts';
import { CASTLING, pack } from './packed-move.ts';
import { KING, WHITE } from './piece.ts';
import { findSafeSquares, safe } from './safe-squares.ts';
import { KING_ATTACKS } from './tables.ts';

/** A side's home rank within a set, as a bit for each file. */
const homeFiles = (side: number, lo: number, hi: number): number =>
  side === WHITE ? lo & 0xff : hi >>> 24;

const homeLo = (side: number, files: number): number =>
  side === WHITE ? files : 0;
const homeHi = (side: number, files: number): number =>
  side === WHITE ? 0 : files << 24;

/** The files of the rooks that have the right, and a clear way, to castle. */
function rooksWithRoom({ turn, rights }: Core): number {
  const filled = homeFiles(turn, limits.occupiedLo, limits.occupiedHi);
  // In Chess960 the rook may be all that shields the king's landing square.
  const pinned = homeFiles(turn, limits.pinnedLo, limits.pinnedHi);
  let rooks = (rights >> (turn << 3)) & 0xff & ~pinned;
  for (let untested = rooks; untested !== 0; ) {
    const file = topBit(untested);
    untested ^= 1 << file;
    if (filled & filesToClear(limits.king, file)) rooks ^= 1 << file;
  }
  return rooks;
}

function addCastling(turn: number, withRoom: number): void {
  const attacked = ~homeFiles(turn, safe.lo, safe.hi);
  let rooks = withRoom;
  for (let untested = rooks | 0; untested !== 0; ) {
    const file = topBit(untested);
    untested ^= 1 << file;
    if (attacked & filesToCross(limits.king, file)) rooks ^= 1 << file;
  }
  const stem = pack(limits.king, 0, KING) | CASTLING;
  addSet(stem, homeLo(turn, rooks), homeHi(turn, rooks));
}

export function addKingMoves(core: Core): void {
  const { bits, turn } = core;
  const { king } = limits;
  const lo = KING_ATTACKS[king << 1]! & ~bits[turn << 1]!;
  const hi = KING_ATTACKS[(king << 1) | 1]! & ~bits[(turn << 1) | 1]!;
  const rooks = core.rights === 0 || limits.inCheck ? 0 : rooksWithRoom(core);
  if ((lo | hi | rooks) === 0) return;
  const path = rooks === 0 ? 0 : 0x7e;
  findSafeSquares(
    bits,
    turn ^ 1,
    lo | homeLo(turn, path),
    hi | homeHi(turn, path),
  );
  addSet(pack(king, 0, KING), lo & safe.lo, hi & safe.hi);
  if (rooks !== 0) addCastling(turn, rooks);
}
