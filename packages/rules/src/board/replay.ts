// One board for replaying games at speed. It is module-level and its steps are
// written out, since V8 reads a constant array far faster than an argument.
// Nothing may use it re-entrantly.
import { FILE_A, kingOf } from './bitboard.ts';
import {
  type Core,
  cloneCore,
  createCore,
  endTurn,
  isKingAttacked,
  make,
  undoOf,
  unmake,
} from './core.ts';
import type { Variant } from './move.ts';
import { moverOf, NO_MOVE, pack } from './packed-move.ts';
import {
  BISHOP,
  BLACK,
  KING,
  NONE,
  PAWN,
  QUEEN,
  ROOK,
  WHITE,
} from './piece.ts';
import { Position } from './position.ts';
import { NOWHERE } from './square.ts';
import { BETWEEN, BEYOND, ORIGINS } from './tables.ts';

// With a buffer of its own, an array's address is a constant too.
const bits = /* @__PURE__ */ new Int32Array(
  /* @__PURE__ */ new ArrayBuffer(64),
);
const kings = /* @__PURE__ */ new Int32Array(
  /* @__PURE__ */ new ArrayBuffer(8),
);

export const core = /* @__PURE__ */ createCore(bits, WHITE, 0, NOWHERE);

export const replay = {
  isCheck: false,
  halfmoves: 0,
  fullmoves: 1,
  /** The last move, and what it takes to undo it. */
  last: NO_MOVE,
  undo: 0,
};

function findKings(): void {
  kings[WHITE] = kingOf(bits, WHITE);
  kings[BLACK] = kingOf(bits, BLACK);
  replay.isCheck = isKingAttacked(bits, core.turn);
}

function load(other: Core): void {
  bits.set(other.bits);
  core.turn = other.turn;
  core.rights = other.rights;
  core.skipped = other.skipped;
  findKings();
}

export function setUp(position: Position): void {
  load(position.core);
  replay.halfmoves = position.halfmoves;
  replay.fullmoves = position.fullmoves;
  replay.last = NO_MOVE;
}

export const positionReached = (variant: Variant): Position =>
  Position.over(cloneCore(core), variant, replay.halfmoves, replay.fullmoves);

/** Takes the last move back while `explore` runs. False if there is none. */
export function insteadOfLast(explore: () => boolean): boolean {
  if (replay.last === NO_MOVE) return false;
  const [after, counts] = [cloneCore(core), { ...replay }];
  unmake(core, replay.last, replay.undo);
  findKings();
  replay.fullmoves -= core.turn;
  replay.last = NO_MOVE;
  const outcome = explore();
  load(after);
  Object.assign(replay, counts);
  return outcome;
}

const count = (move: number, undo: number): void => {
  const resets = moverOf(move) === PAWN || (undo & 7) !== NONE;
  replay.halfmoves = resets ? 0 : replay.halfmoves + 1;
  replay.fullmoves += core.turn ^ 1;
  replay.last = move;
  replay.undo = undo;
};

/** Plays any move that the generator has given. */
export function playLegal(move: number): void {
  count(move, make(core, move));
  findKings();
}

const occupied = (half: number): number => bits[half]! | bits[2 | half]!;

const sliders = (half: number): number =>
  bits[(BISHOP << 1) | half]! |
  bits[(ROOK << 1) | half]! |
  bits[(QUEEN << 1) | half]!;

const isClear = (from: number, to: number): boolean => {
  const path = (from << 7) | (to << 1);
  return (
    ((BETWEEN[path]! & occupied(0)) | (BETWEEN[path | 1]! & occupied(1))) === 0
  );
};

/** Whether a slider of `side` stands behind a square, as seen from a king. */
const isLinedUp = (side: number, king: number, square: number): boolean => {
  const behind = (king << 7) | (square << 1);
  const lo = BEYOND[behind]! & bits[side << 1]!;
  const hi = BEYOND[behind | 1]! & bits[(side << 1) | 1]!;
  return (lo | hi) !== 0 && ((lo & sliders(0)) | (hi & sliders(1))) !== 0;
};

/** The pawn that can step to a square between the end ranks, or NOWHERE. */
export const pusherTo = (to: number): number => {
  const { turn } = core;
  const step = 8 - (turn << 4);
  const behind = to - step;
  const half = behind >> 5;
  const pawns = bits[(turn << 1) | half]! & bits[(PAWN << 1) | half]!;
  if ((pawns & (1 << behind)) !== 0) return behind;
  const home = behind - step;
  const mayJump =
    to >> 3 === 3 + turn && (occupied(half) & (1 << behind)) === 0;
  return mayJump && (pawns & (1 << home)) !== 0 ? home : NOWHERE;
};

/**
 * The one piece of a role, on `file` unless that is negative, that attacks a
 * square; else NOWHERE.
 */
export const soleAttacker = (
  role: number,
  file: number,
  to: number,
): number => {
  const { turn } = core;
  const entry = (turn << 10) | (role << 7) | (to << 1);
  const onFile = file < 0 ? -1 : FILE_A << file;
  let attacker = NOWHERE;
  let lo = ORIGINS[entry]! & onFile & bits[turn << 1]! & bits[role << 1]!;
  let hi =
    ORIGINS[entry | 1]! &
    onFile &
    bits[(turn << 1) | 1]! &
    bits[(role << 1) | 1]!;
  while ((lo | hi) !== 0) {
    // The highest square, with no branch for the processor to guess.
    const above = Math.clz32(hi);
    const inLo = (above << 26) >> 31;
    const from = 63 - above - (Math.clz32(lo) & inLo);
    lo ^= (1 << from) & inLo;
    hi ^= (1 << from) & ~inLo;
    if (!isClear(from, to)) continue;
    if (attacker !== NOWHERE) return NOWHERE;
    attacker = from;
  }
  return attacker;
};

/** For a move just made by `side`. Few moves need the full test. */
const exposesKing = (side: number, role: number, from: number): boolean => {
  const isRisky =
    replay.isCheck || role === KING || isLinedUp(side ^ 1, kings[side]!, from);
  return isRisky && isKingAttacked(bits, side);
};

const givesCheck = (
  side: number,
  role: number,
  from: number,
  to: number,
): boolean => {
  const king = kings[side ^ 1]!;
  if (isLinedUp(side, king, from)) return isKingAttacked(bits, side ^ 1);
  const entry = (side << 10) | (role << 7) | (king << 1) | (to >> 5);
  return (ORIGINS[entry]! & (1 << to)) !== 0 && isClear(to, king);
};

/**
 * Plays a piece to a square that it reaches. Returns false, and spoils the
 * board, unless that is legal and `takes` is true of it.
 */
export const playPlain = (
  role: number,
  from: number,
  to: number,
  takes: boolean,
): boolean => {
  const { turn } = core;
  const half = to >> 5;
  const bit = 1 << to;
  let victim = NONE;
  if (takes) {
    if ((bits[((turn ^ 1) << 1) | half]! & bit) === 0) return false;
    victim = PAWN;
    while ((bits[(victim << 1) | half]! & bit) === 0) victim++;
    bits[((turn ^ 1) << 1) | half]! ^= bit;
    bits[(victim << 1) | half]! ^= bit;
  } else if ((occupied(half) & bit) !== 0) return false;
  bits[(turn << 1) | half]! ^= bit;
  bits[(role << 1) | half]! ^= bit;
  bits[(turn << 1) | (from >> 5)]! ^= 1 << from;
  bits[(role << 1) | (from >> 5)]! ^= 1 << from;
  if (role === KING) kings[turn] = to;
  const undo = undoOf(core, victim);
  endTurn(core, role, from, to);
  count(pack(from, to, role), undo);
  if (exposesKing(turn, role, from)) return false;
  replay.isCheck = givesCheck(turn, role, from, to);
  return true;
};
