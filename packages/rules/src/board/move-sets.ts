// The generator's output. Moves come in sets (all of one piece's, or all
// the pawns' in one direction), so they can be counted without being listed.
import { contains, countSquares, topBit } from './bitboard.ts';
import { moverOf, promoting } from './packed-move.ts';
import { KNIGHT, NONE, PAWN, QUEEN } from './piece.ts';

/** More moves than any position has, with at most 16 pieces a side. */
export const MAX_MOVES = 512;

const STRIDE = 3;
const RANK_1 = 0xff;
const RANK_8 = 0xff << 24;

/** Flags a set of pawn moves; its `from` field holds their step, plus 16. */
const BY_STEP = 1 << 20;

/** Each set is a move that lacks its destination, then the destinations. */
const sets = new Int32Array(32 * STRIDE);
const cursor = { end: 0, promotions: 0 };

export function clearSets(): void {
  cursor.end = 0;
  cursor.promotions = 0;
}

export function addSet(stem: number, lo: number, hi: number): void {
  if ((lo | hi) === 0) return;
  const at = cursor.end;
  sets[at] = stem;
  sets[at + 1] = lo;
  sets[at + 2] = hi;
  cursor.end = at + STRIDE;
}

export function addPawnSet(step: number, lo: number, hi: number): void {
  addSet(BY_STEP | (PAWN << 12) | (step + 16), lo, hi);
  const last = (lo & RANK_1) | (hi & RANK_8);
  if (last) cursor.promotions += countSquares(last, 0);
}

function complete(stem: number, to: number): number {
  if (!(stem & BY_STEP)) return stem | (to << 6);
  return (PAWN << 12) | (to << 6) | (to + 16 - (stem & 63));
}

const promotes = (stem: number, to: number): boolean =>
  moverOf(stem) === PAWN && (to < 8 || to >= 56);

export const hasAnySet = (): boolean => cursor.end > 0;

export function countSets(): number {
  let count = cursor.promotions * 3;
  for (let at = 0; at < cursor.end; at += STRIDE) {
    count += countSquares(sets[at + 1]!, sets[at + 2]!);
  }
  return count;
}

/** Writes each move into `moves` from `start`, and returns the end. */
export function listSets(moves: Int32Array, start: number): number {
  let end = start;
  for (let at = 0; at < cursor.end; at += STRIDE) {
    const stem = sets[at]!;
    for (let half = 0; half < 2; half++) {
      let rest = sets[at + 1 + half]!;
      while (rest) {
        const bit = topBit(rest);
        rest ^= 1 << bit;
        const to = half * 32 + bit;
        const move = complete(stem, to);
        if (!promotes(stem, to)) moves[end++] = move;
        else {
          for (let role = QUEEN; role >= KNIGHT; role--) {
            moves[end++] = promoting(move, role);
          }
        }
      }
    }
  }
  return end;
}

/** Like `listSets`, for one destination and one promotion (or NONE). */
export function listSetsTo(
  moves: Int32Array,
  to: number,
  promotion: number,
): number {
  let end = 0;
  for (let at = 0; at < cursor.end; at += STRIDE) {
    const stem = sets[at]!;
    if (!contains(sets[at + 1]!, sets[at + 2]!, to)) continue;
    const fits = promotes(stem, to)
      ? promotion >= KNIGHT && promotion <= QUEEN
      : promotion === NONE;
    if (fits) moves[end++] = promoting(complete(stem, to), promotion);
  }
  return end;
}
