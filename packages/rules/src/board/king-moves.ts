// Article 3.8: the king's steps, and castling.
import { isAttacked } from './attacks.ts';
import { bitHi, bitLo, topBit } from './bitboard.ts';
import { filesToClear, kingLanding } from './castling.ts';
import type { Core } from './core.ts';
import { limits } from './limits.ts';
import { addSet } from './move-sets.ts';
import { CASTLING, pack } from './packed-move.ts';
import { KING, WHITE } from './piece.ts';
import { KING_ATTACKS } from './tables.ts';

function safeSteps({ bits, turn }: Core, half: number): number {
  const { king } = limits;
  // Lift the king, or it would shield the square behind it from a slider.
  const lo = limits.occupiedLo ^ bitLo(king);
  const hi = limits.occupiedHi ^ bitHi(king);
  let safe = KING_ATTACKS[king * 2 + half]! & ~bits[turn * 2 + half]!;
  let untested = safe;
  while (untested) {
    const bit = topBit(untested);
    untested ^= 1 << bit;
    if (isAttacked(bits, turn ^ 1, half * 32 + bit, lo, hi)) safe ^= 1 << bit;
  }
  return safe;
}

function isPathSafe({ bits, turn }: Core, rook: number): boolean {
  const { king } = limits;
  // Lift the rook too: in Chess960 it may be all that shields the king.
  const lo = limits.occupiedLo ^ bitLo(king) ^ bitLo(rook);
  const hi = limits.occupiedHi ^ bitHi(king) ^ bitHi(rook);
  let square = kingLanding(king, rook);
  const back = square > king ? -1 : 1;
  if (square === king) return !isAttacked(bits, turn ^ 1, king, lo, hi);
  for (; square !== king; square += back) {
    if (isAttacked(bits, turn ^ 1, square, lo, hi)) return false;
  }
  return true;
}

function addCastling(core: Core, rights: number): void {
  const { king } = limits;
  const filled =
    core.turn === WHITE ? limits.occupiedLo & 0xff : limits.occupiedHi >>> 24;
  let files = rights;
  while (files) {
    const file = topBit(files);
    files ^= 1 << file;
    const rook = (king & 56) | file;
    if (filled & filesToClear(king, rook) || !isPathSafe(core, rook)) continue;
    addSet(pack(king, 0, KING) | CASTLING, bitLo(rook), bitHi(rook));
  }
}

export function addKingMoves(core: Core): void {
  addSet(pack(limits.king, 0, KING), safeSteps(core, 0), safeSteps(core, 1));
  const rights = (core.rights >> (core.turn * 8)) & 0xff;
  if (rights && !limits.inCheck) addCastling(core, rights);
}
