// The mutable core: make and unmake, with no allocation and no checking.
import { isAttacked } from './attacks.ts';
import {
  holds,
  kingOf,
  occupiedHi,
  occupiedLo,
  type Placement,
  roleAt,
  togglePiece,
} from './bitboard.ts';
import { kingLanding, rightAt, rightsOf, rookLanding } from './castling.ts';
import {
  CASTLING,
  EN_PASSANT,
  fromOf,
  moverOf,
  promotionOf,
  toOf,
} from './packed-move.ts';
import { KING, NONE, PAWN, pawnStep, ROOK } from './piece.ts';
import { NOWHERE } from './square.ts';

export interface Core {
  readonly bits: Placement;
  turn: number;
  /** Castling rights, as in castling.ts. */
  rights: number;
  /** The square that a pawn has just skipped, capturable or not. */
  skipped: number;
}

export function createCore(
  bits: Placement,
  turn: number,
  rights: number,
  skipped: number,
): Core {
  return { bits, turn, rights, skipped };
}

export function cloneCore({ bits, turn, rights, skipped }: Core): Core {
  // A loop, because `slice` costs several times as much on so few words.
  const copy = new Int32Array(16);
  for (let i = 0; i < 16; i++) copy[i] = bits[i]!;
  return createCore(copy, turn, rights, skipped);
}

export function isKingAttacked(bits: Placement, side: number): boolean {
  const king = kingOf(bits, side);
  return isAttacked(bits, side ^ 1, king, occupiedLo(bits), occupiedHi(bits));
}

/** The role that a move captures, or NONE. */
export function victimOf(core: Core, move: number): number {
  if (move & EN_PASSANT) return PAWN;
  const to = toOf(move);
  return holds(core.bits, core.turn ^ 1, to) ? roleAt(core.bits, to) : NONE;
}

function toggleCastling(bits: Placement, side: number, move: number): void {
  const king = fromOf(move);
  const rook = toOf(move);
  togglePiece(bits, side, KING, king);
  togglePiece(bits, side, ROOK, rook);
  togglePiece(bits, side, KING, kingLanding(king, rook));
  togglePiece(bits, side, ROOK, rookLanding(king, rook));
}

/** Moves the pieces; done twice, it puts them back. */
function toggleMove(
  bits: Placement,
  side: number,
  move: number,
  victim: number,
): void {
  if (move & CASTLING) {
    toggleCastling(bits, side, move);
    return;
  }
  const to = toOf(move);
  togglePiece(bits, side, moverOf(move), fromOf(move));
  togglePiece(bits, side, promotionOf(move) || moverOf(move), to);
  if (victim === NONE) return;
  const taken = move & EN_PASSANT ? to - pawnStep(side) : to;
  togglePiece(bits, side ^ 1, victim, taken);
}

/** All that a move changes, apart from where the pieces stand. */
export function endTurn(
  core: Core,
  role: number,
  from: number,
  to: number,
): void {
  const { turn, rights } = core;
  if (rights !== 0) {
    const lost = role === KING ? rightsOf(turn) : rightAt(from);
    core.rights = rights & ~(lost | rightAt(to));
  }
  const isDoubleStep = role === PAWN && (from ^ to) === 16;
  core.skipped = isDoubleStep ? (from + to) >> 1 : NOWHERE;
  core.turn = turn ^ 1;
}

/** What `unmake` needs, from the core as it is before the move. */
export const undoOf = ({ rights, skipped }: Core, victim: number): number =>
  victim | (rights << 3) | (skipped << 19);

/** Plays a move, and returns what `unmake` needs to take it back. */
export function make(core: Core, move: number): number {
  const victim = victimOf(core, move);
  const undo = undoOf(core, victim);
  toggleMove(core.bits, core.turn, move, victim);
  endTurn(core, moverOf(move), fromOf(move), toOf(move));
  return undo;
}

export function unmake(core: Core, move: number, undo: number): void {
  core.turn ^= 1;
  core.rights = (undo >> 3) & 0xffff;
  core.skipped = undo >> 19;
  toggleMove(core.bits, core.turn, move, undo & 7);
}
