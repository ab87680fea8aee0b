import { type Core, cloneCore, make, unmake } from './core.ts';
import { countMoves, listMoves } from './generate.ts';
import { MAX_MOVES } from './move-sets.ts';
import type { Position } from './position.ts';

function countLeaves(
  core: Core,
  depth: number,
  moves: Int32Array,
  start: number,
): number {
  const end = listMoves(core, moves, start);
  let leaves = 0;
  for (let i = start; i < end; i++) {
    const move = moves[i]!;
    const undo = make(core, move);
    leaves +=
      depth === 2 ? countMoves(core) : countLeaves(core, depth - 1, moves, end);
    unmake(core, move, undo);
  }
  return leaves;
}

/** Counts the sequences of `depth` legal moves from a position. */
export function perft(position: Position, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0) {
    throw new RangeError(`A depth is a whole number from 0, not ${depth}`);
  }
  if (depth === 0) return 1;
  const core = cloneCore(position.core);
  if (depth === 1) return countMoves(core);
  return countLeaves(core, depth, new Int32Array(depth * MAX_MOVES), 0);
}
