// The one move generator. It yields only legal moves.
import { findBishopAttacks, findRookAttacks, found } from './attacks.ts';
import { contains, FILE_A, type Placement, topBit } from './bitboard.ts';
import type { Core } from './core.ts';
import { addKingMoves } from './king-moves.ts';
import { findLimits, limits } from './limits.ts';
import {
  addSet,
  clearSets,
  countSets,
  hasAnySet,
  listSets,
  listSetsTo,
  MAX_MOVES,
} from './move-sets.ts';
import { fromOf, pack } from './packed-move.ts';
import { addPawnMoves } from './pawn-moves.ts';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from './piece.ts';
import { FALLING, KNIGHT_ATTACKS, RISING } from './tables.ts';

/** One half of the whole line through the king and a piece pinned to it. */
function pinLine(pinned: number, half: number): number {
  const { king } = limits;
  if ((king & 7) === (pinned & 7)) return FILE_A << (king & 7);
  if (king >> 3 === pinned >> 3) {
    return king >> 5 === half ? 0xff << (king & 24) : 0;
  }
  const rises = contains(RISING[king * 2]!, RISING[king * 2 + 1]!, pinned);
  return (rises ? RISING : FALLING)[king * 2 + half]!;
}

function addPinned(stem: number, lo: number, hi: number): void {
  addSet(stem, lo & pinLine(fromOf(stem), 0), hi & pinLine(fromOf(stem), 1));
}

/** Adds the moves of some knights and sliders, all in one half. */
function addPieceMoves(bits: Placement, half: number, among: number): void {
  const { occupiedLo, occupiedHi, allowedLo, allowedHi } = limits;
  const pinned = half === 0 ? limits.pinnedLo : limits.pinnedHi;
  const knights = bits[KNIGHT * 2 + half]!;
  const bishops = bits[BISHOP * 2 + half]!;
  const rooks = bits[ROOK * 2 + half]!;
  for (let pieces = among | 0; pieces !== 0; ) {
    const from = (half << 5) | topBit(pieces);
    const bit = 1 << from;
    pieces ^= bit;
    let role = QUEEN;
    let lo = 0;
    let hi = 0;
    if (bit & knights) {
      role = KNIGHT;
      lo = KNIGHT_ATTACKS[from << 1]!;
      hi = KNIGHT_ATTACKS[(from << 1) | 1]!;
    } else if (bit & rooks) role = ROOK;
    else {
      if (bit & bishops) role = BISHOP;
      findBishopAttacks(from, occupiedLo, occupiedHi);
      lo = found.lo;
      hi = found.hi;
    }
    if (role >= ROOK) {
      findRookAttacks(from, occupiedLo, occupiedHi);
      lo |= found.lo;
      hi |= found.hi;
    }
    const stem = pack(from, 0, role);
    if (bit & pinned) addPinned(stem, lo & allowedLo, hi & allowedHi);
    else addSet(stem, lo & allowedLo, hi & allowedHi);
  }
}

function begin(core: Core): void {
  clearSets();
  findLimits(core.bits, core.turn);
}

function addMoves(core: Core, role: number): void {
  const { bits, turn } = core;
  if (role === PAWN) addPawnMoves(core);
  else if (role === KING) addKingMoves(core);
  else {
    addPieceMoves(bits, 0, bits[turn * 2]! & bits[role * 2]!);
    addPieceMoves(bits, 1, bits[turn * 2 + 1]! & bits[role * 2 + 1]!);
  }
}

function generate(core: Core): void {
  const { bits, turn } = core;
  begin(core);
  addPawnMoves(core);
  for (let half = 0; half < 2; half++) {
    const others = bits[PAWN * 2 + half]! | bits[KING * 2 + half]!;
    const pieces = bits[turn * 2 + half]! & ~others;
    if (pieces !== 0) addPieceMoves(bits, half, pieces);
  }
  addKingMoves(core);
}

export function countMoves(core: Core): number {
  generate(core);
  return countSets();
}

/** Writes the legal moves into `moves` from `start`, and returns the end. */
export function listMoves(core: Core, moves: Int32Array, start: number) {
  generate(core);
  return listSets(moves, start);
}

export function hasLegalMove(core: Core): boolean {
  begin(core);
  for (let role = KING; role >= PAWN && !hasAnySet(); role--) {
    addMoves(core, role);
  }
  return hasAnySet();
}

/** Where `findMovesTo` leaves its moves, until the next call. */
export const matches = new Int32Array(MAX_MOVES);

/** Finds one role's legal moves to one square, and returns how many. */
export function findMovesTo(
  core: Core,
  role: number,
  to: number,
  promotion: number,
): number {
  begin(core);
  addMoves(core, role);
  return listSetsTo(matches, to, promotion);
}

export function legalMoves(core: Core): number[] {
  return Array.from(matches.subarray(0, listMoves(core, matches, 0)));
}
