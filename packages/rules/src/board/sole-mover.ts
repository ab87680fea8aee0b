// A short cut for reading games: it looks back from the destination, and
// leaves whatever is not plain to the generator.
import { findAttacks, found } from './attacks.ts';
import {
  FILE_A,
  holds,
  holdsPiece,
  isOccupied,
  occupiedHi,
  occupiedLo,
  topSquare,
} from './bitboard.ts';
import type { Core } from './core.ts';
import { NO_MOVE, pack } from './packed-move.ts';
import { PAWN, pawnStep } from './piece.ts';

function solePush({ bits, turn }: Core, to: number): number {
  const from = to - pawnStep(turn);
  if (isOccupied(bits, to)) return NO_MOVE;
  if (holdsPiece(bits, turn, PAWN, from)) return pack(from, to, PAWN);
  const home = from - pawnStep(turn);
  const mayJump = to >> 3 === 3 + turn && !isOccupied(bits, from);
  return mayJump && holdsPiece(bits, turn, PAWN, home)
    ? pack(home, to, PAWN)
    : NO_MOVE;
}

/**
 * The move of the one piece of a role, on `file` unless that is negative,
 * that reaches a square; else NO_MOVE. It may leave the king in check.
 */
export function soleMoveTo(
  core: Core,
  role: number,
  file: number,
  to: number,
): number {
  const { bits, turn } = core;
  if (role === PAWN) {
    if (to < 8 || to >= 56) return NO_MOVE;
    if (file < 0) return solePush(core, to);
    if (!holds(bits, turn ^ 1, to)) return NO_MOVE;
  } else if (holds(bits, turn, to)) return NO_MOVE;
  findAttacks(turn ^ 1, role, to, occupiedLo(bits), occupiedHi(bits));
  const onFile = file < 0 ? -1 : FILE_A << file;
  const lo = found.lo & onFile & bits[turn << 1]! & bits[role << 1]!;
  const hi =
    found.hi & onFile & bits[(turn << 1) | 1]! & bits[(role << 1) | 1]!;
  const either = lo | hi;
  const isSole =
    either !== 0 && (either & (either - 1)) === 0 && (lo & hi) === 0;
  return isSole ? pack(topSquare(lo, hi), to, role) : NO_MOVE;
}
