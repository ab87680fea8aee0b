// Article 3.7, for all of a side's pawns at once.
import { isAttacked } from './attacks.ts';
import { bitHi, bitLo, FILE_A, FILE_H, topBit } from './bitboard.ts';
import type { Core } from './core.ts';
import { limits } from './limits.ts';
import { addPawnSet, addSet } from './move-sets.ts';
import { EN_PASSANT, pack } from './packed-move.ts';
import { PAWN, pawnStep, WHITE } from './piece.ts';
import { NOWHERE } from './square.ts';
import { FALLING, PAWN_ATTACKS, RISING } from './tables.ts';

const RANK_3 = 0xff << 16;
const RANK_6 = 0xff << 8;

/** The lo and hi words of a set once each square has moved by `step`. */
const shiftLo = (lo: number, hi: number, step: number): number =>
  step > 0 ? lo << step : (lo >>> -step) | (hi << (32 + step));
const shiftHi = (lo: number, hi: number, step: number): number =>
  step > 0 ? (hi << step) | (lo >>> (32 - step)) : (hi >>> -step) | 0;

function addPushes(side: number, pawnsLo: number, pawnsHi: number): void {
  const { occupiedLo, occupiedHi, allowedLo, allowedHi } = limits;
  const step = pawnStep(side);
  const kingFile = FILE_A << (limits.king & 7);
  const freeLo = pawnsLo & (kingFile | ~limits.pinnedLo);
  const freeHi = pawnsHi & (kingFile | ~limits.pinnedHi);
  const lo = shiftLo(freeLo, freeHi, step) & ~occupiedLo;
  const hi = shiftHi(freeLo, freeHi, step) & ~occupiedHi;
  addPawnSet(step, lo & allowedLo, hi & allowedHi);
  if (side === WHITE) {
    addPawnSet(16, ((lo & RANK_3) << 8) & ~occupiedLo & allowedLo, 0);
  } else {
    addPawnSet(-16, 0, ((hi & RANK_6) >> 8) & ~occupiedHi & allowedHi);
  }
}

/** A pinned pawn may capture only along the `diagonal` of its king. */
function addCaptures(
  pawnsLo: number,
  pawnsHi: number,
  step: number,
  diagonal: Int32Array,
): void {
  const freeLo = pawnsLo & (diagonal[limits.king * 2]! | ~limits.pinnedLo);
  const freeHi = pawnsHi & (diagonal[limits.king * 2 + 1]! | ~limits.pinnedHi);
  addPawnSet(
    step,
    shiftLo(freeLo, freeHi, step) & limits.occupiedLo & limits.allowedLo,
    shiftHi(freeLo, freeHi, step) & limits.occupiedHi & limits.allowedHi,
  );
}

/** Two pawns leave one rank, which no pin describes: test the result. */
function addEnPassant({ bits, turn, skipped }: Core): void {
  const victim = skipped - pawnStep(turn);
  const half = victim >> 5;
  const beside = PAWN_ATTACKS[((turn ^ 1) * 64 + skipped) * 2 + half]!;
  let pawns = beside & bits[turn * 2 + half]! & bits[PAWN * 2 + half]!;
  while (pawns) {
    const from = half * 32 + topBit(pawns);
    pawns ^= 1 << from;
    const lo = limits.occupiedLo ^ bitLo(from) ^ bitLo(victim) ^ bitLo(skipped);
    const hi = limits.occupiedHi ^ bitHi(from) ^ bitHi(victim) ^ bitHi(skipped);
    if (isAttacked(bits, turn ^ 1, limits.king, lo, hi)) continue;
    addSet(pack(from, 0, PAWN) | EN_PASSANT, bitLo(skipped), bitHi(skipped));
  }
}

export function addPawnMoves(core: Core): void {
  const { bits, turn } = core;
  const lo = bits[turn * 2]! & bits[PAWN * 2]!;
  const hi = bits[turn * 2 + 1]! & bits[PAWN * 2 + 1]!;
  if (!(lo | hi)) return;
  addPushes(turn, lo, hi);
  if (turn === WHITE) {
    addCaptures(lo & ~FILE_H, hi & ~FILE_H, 9, RISING);
    addCaptures(lo & ~FILE_A, hi & ~FILE_A, 7, FALLING);
  } else {
    addCaptures(lo & ~FILE_A, hi & ~FILE_A, -9, RISING);
    addCaptures(lo & ~FILE_H, hi & ~FILE_H, -7, FALLING);
  }
  if (core.skipped !== NOWHERE) addEnPassant(core);
}
