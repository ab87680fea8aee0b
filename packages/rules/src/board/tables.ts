// Geometry, worked out once at load. Entry n of a table is the set of
// squares held in elements 2n (lo) and 2n + 1 (hi).
import { FILE_A } from './bitboard.ts';
import { BLACK, PAWN, WHITE } from './piece.ts';
import { fileOf, indexAt, NOWHERE, rankOf } from './square.ts';

type Step = readonly [files: number, ranks: number];

const bothWays = (steps: Step[]): Step[] =>
  steps.flatMap(([files, ranks]): Step[] => [
    [files, ranks],
    [-files, -ranks],
  ]);

const RISING_STEPS = bothWays([[1, 1]]);
const FALLING_STEPS = bothWays([[1, -1]]);
const DIAGONAL_STEPS = [...RISING_STEPS, ...FALLING_STEPS];
const STRAIGHT_STEPS = bothWays([
  [1, 0],
  [0, 1],
]);
const KING_STEPS = [...STRAIGHT_STEPS, ...DIAGONAL_STEPS];
const KNIGHT_STEPS = bothWays([
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
]);

function walk(from: number, [files, ranks]: Step, limit = 7): number[] {
  const squares: number[] = [];
  for (let n = 1; n <= limit; n++) {
    const to = indexAt(fileOf(from) + n * files, rankOf(from) + n * ranks);
    if (to === NOWHERE) break;
    squares.push(to);
  }
  return squares;
}

function add(table: Int32Array, entry: number, square: number): void {
  table[entry * 2 + (square >> 5)]! |= 1 << square;
}

function reachTable(steps: Step[], limit: number): Int32Array {
  const table = new Int32Array(128);
  for (let from = 0; from < 64; from++) {
    for (const step of steps) {
      for (const to of walk(from, step, limit)) add(table, from, to);
    }
  }
  return table;
}

function pawnTable(): Int32Array {
  const table = new Int32Array(256);
  for (const [side, ranks] of [1, -1].entries()) {
    const steps = DIAGONAL_STEPS.filter((step) => step[1] === ranks);
    table.set(reachTable(steps, 1), side * 128);
  }
  return table;
}

function originsTable(): Int32Array {
  const table = new Int32Array(2048);
  const queenRays = reachTable(KING_STEPS, 7);
  for (const side of [WHITE, BLACK]) {
    const backwards = PAWN_ATTACKS.subarray((side ^ 1) * 128).subarray(0, 128);
    const byRole = [
      backwards,
      KNIGHT_ATTACKS,
      BISHOP_RAYS,
      ROOK_RAYS,
      queenRays,
      KING_ATTACKS,
    ];
    for (const [i, sets] of byRole.entries()) {
      table.set(sets, side * 1024 + (PAWN + i) * 128);
    }
  }
  return table;
}

function lineTables(): [between: Int32Array, beyond: Int32Array] {
  const between = new Int32Array(64 * 128);
  const beyond = new Int32Array(64 * 128);
  for (let from = 0; from < 64; from++) {
    for (const step of KING_STEPS) {
      const ray = walk(from, step);
      for (let far = 1; far < ray.length; far++) {
        for (let near = 0; near < far; near++) {
          add(between, from * 64 + ray[far]!, ray[near]!);
          add(beyond, from * 64 + ray[near]!, ray[far]!);
        }
      }
    }
  }
  return [between, beyond];
}

/** What a slider sees along a line of eight, given the six inner squares. */
function slide(place: number, inner: number): number {
  let seen = 0;
  for (let way = -1; way <= 1; way += 2) {
    for (let at = place + way; at >= 0 && at < 8; at += way) {
      seen |= 1 << at;
      if ((inner << 1) & (1 << at)) break;
    }
  }
  return seen;
}

function acrossTable(): Int32Array {
  return new Int32Array(512).map((_, entry) =>
    Math.imul(slide(entry >> 6, entry & 63), FILE_A),
  );
}

function alongTable(): Int32Array {
  const table = new Int32Array(1024);
  for (let entry = 0; entry < 512; entry++) {
    const seen = slide(entry >> 6, entry & 63);
    for (let rank = 0; rank < 8; rank++) {
      if (seen & (1 << rank)) add(table, entry, rank * 8);
    }
  }
  return table;
}

export const KNIGHT_ATTACKS = reachTable(KNIGHT_STEPS, 1);
export const KING_ATTACKS = reachTable(KING_STEPS, 1);

/** By side * 64 + square. */
export const PAWN_ATTACKS = pawnTable();

// The lines through a square on an empty board, less that square.
export const RISING = reachTable(RISING_STEPS, 7);
export const FALLING = reachTable(FALLING_STEPS, 7);
export const BISHOP_RAYS = reachTable(DIAGONAL_STEPS, 7);
export const ROOK_RAYS = reachTable(STRAIGHT_STEPS, 7);

/** By side * 512 + role * 64 + square: whence such a piece aims at it. */
export const ORIGINS = /* @__PURE__ */ originsTable();

/** By a * 64 + b on a line: the squares between them, and those behind b. */
export const [BETWEEN, BEYOND] = lineTables();

/** By file * 64 + blockers, one word each: the files seen, on every rank. */
export const FILES_SEEN = acrossTable();

/** By rank * 64 + blockers: the ranks seen, on the a-file. */
export const RANKS_SEEN = alongTable();
