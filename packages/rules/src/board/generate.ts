// The one move generator. It yields only legal moves.
import { findAttacks, found } from './attacks.ts';
import { contains, FILE_A, topBit } from './bitboard.ts';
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
import { pack } from './packed-move.ts';
import { addPawnMoves } from './pawn-moves.ts';
import { KING, KNIGHT, PAWN, QUEEN } from './piece.ts';
import { FALLING, RISING } from './tables.ts';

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

function addPieceMoves({ bits, turn }: Core, role: number): void {
  const { occupiedLo, occupiedHi, allowedLo, allowedHi } = limits;
  for (let half = 0; half < 2; half++) {
    const pinned = half ? limits.pinnedHi : limits.pinnedLo;
    let pieces = bits[turn * 2 + half]! & bits[role * 2 + half]!;
    while (pieces) {
      const from = half * 32 + topBit(pieces);
      pieces ^= 1 << from;
      findAttacks(turn, role, from, occupiedLo, occupiedHi);
      if (pinned & (1 << from)) {
        found.lo &= pinLine(from, 0);
        found.hi &= pinLine(from, 1);
      }
      addSet(pack(from, 0, role), found.lo & allowedLo, found.hi & allowedHi);
    }
  }
}

function begin(core: Core): void {
  clearSets();
  findLimits(core.bits, core.turn);
}

function addMoves(core: Core, role: number): void {
  if (role === PAWN) addPawnMoves(core);
  else if (role === KING) addKingMoves(core);
  else addPieceMoves(core, role);
}

function generate(core: Core): void {
  begin(core);
  addPawnMoves(core);
  for (let role = KNIGHT; role <= QUEEN; role++) addPieceMoves(core, role);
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
