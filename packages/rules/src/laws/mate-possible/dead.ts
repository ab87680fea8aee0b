// The quick form, for after every move: only "neither side can" matters.
import { found } from '../../board/attacks.ts';
import { countSquares, type Placement } from '../../board/bitboard.ts';
import {
  type Core,
  cloneCore,
  isKingAttacked,
  make,
  unmake,
} from '../../board/core.ts';
import { listMoves } from '../../board/generate.ts';
import { MAX_MOVES } from '../../board/move-sets.ts';
import { BLACK, type Color, PAWN, WHITE } from '../../board/piece.ts';
import type { Position } from '../../board/position.ts';
import { materialLack } from './material.ts';
import { searchForMate } from './search.ts';
import { findAhead } from './steps.ts';
import type { NoMateReason } from './verdict.ts';

export type DeadReasons = Readonly<Record<Color, NoMateReason>>;

const PLIES = 16;
/** A line shows that there is life once it has passed this many choices. */
const CHOICES = 4;
const FORCED_BUDGET = 3000;
const LOCKED_BUDGET = 1000;

const moves = new Int32Array(MAX_MOVES * PLIES);

/** Whether some line mates, or goes on for a while with men enough to mate. */
function lasts(core: Core, ply: number, choices: number): boolean {
  const { bits, turn } = core;
  if (materialLack(bits, WHITE) && materialLack(bits, BLACK)) return false;
  if (choices === CHOICES) return true;
  // So long a forced line is a loop, which the search settles at once.
  if (ply === PLIES) return false;
  const first = ply * MAX_MOVES;
  const end = listMoves(core, moves, first);
  if (end === first) return isKingAttacked(bits, turn);
  for (let i = first; i < end; i++) {
    const undo = make(core, moves[i]!);
    const isAlive = lasts(core, ply + 1, choices + (end - first > 1 ? 1 : 0));
    unmake(core, moves[i]!, undo);
    if (isAlive) return true;
  }
  return false;
}

/** The pawns that have no pawn anywhere ahead of them. */
function runners(bits: Placement, side: number): number {
  const [lo, hi] = [bits[PAWN * 2]!, bits[PAWN * 2 + 1]!];
  let [behindLo, behindHi] = [0, 0];
  for (let rank = 0; rank < 5; rank++) {
    findAhead(side ^ 1, lo | behindLo, hi | behindHi);
    behindLo = found.lo;
    behindHi = found.hi;
  }
  return countSquares(
    lo & bits[side * 2]! & ~behindLo,
    hi & bits[side * 2 + 1]! & ~behindHi,
  );
}

/** The pawns that stand face to face with one of the other colour. */
function lockedPawns(bits: Placement): number {
  const [lo, hi] = [bits[PAWN * 2]!, bits[PAWN * 2 + 1]!];
  findAhead(WHITE, lo & bits[0]!, hi & bits[1]!);
  return 2 * countSquares(found.lo & lo & bits[2]!, found.hi & hi & bits[3]!);
}

function isNearlyShut(bits: Placement): boolean {
  const pawns = countSquares(bits[PAWN * 2]!, bits[PAWN * 2 + 1]!);
  const free = pawns - lockedPawns(bits);
  return free <= 4 && runners(bits, WHITE) + runners(bits, BLACK) <= 1;
}

/** Why neither side can mate, if that is proved within a budget. */
export function proveDead(core: Core, budget: number): DeadReasons | undefined {
  const white = searchForMate(core, WHITE, budget);
  if (typeof white !== 'string') return undefined;
  const black = searchForMate(core, BLACK, budget);
  return typeof black === 'string' ? { white, black } : undefined;
}

/** It searches only where play is forced or the pawns look locked. */
export function quickDeadReasons(position: Position): DeadReasons | undefined {
  const { core } = position;
  if (!lasts(cloneCore(core), 0, 0)) return proveDead(core, FORCED_BUDGET);
  if (lockedPawns(core.bits) === 0) return undefined;
  // With no budget, only the ranges are worked out.
  return proveDead(core, isNearlyShut(core.bits) ? LOCKED_BUDGET : 0);
}

/** Whether the quick form proves that neither side can mate (Article 5.2.2). */
export const isDead = (position: Position): boolean =>
  quickDeadReasons(position) !== undefined;
