// Scores each move: a linear part, and a hidden layer that also sees the scene.
import { FEATURES, SCENE } from './layout.ts';

export const HIDDEN = 32;
/** A feature's row: the hidden layer's weights, its own, and its rating's. */
export const ROW = HIDDEN + 2;
/** After the features come two rows of output weights, the second by rating. */
export const OUTPUT = FEATURES * ROW;
export const ROWS = FEATURES + 2;

/**
 * One position's features: the scene's, then each move's. Every list is led
 * by its length.
 */
export type Sample = Uint16Array;

export const levelOf = (rating: number): number => (rating - 1100) / 400;

/** Adds to `sums` the rows of the list at `at`, and returns the next list. */
function addRows(
  weights: Float32Array,
  sample: Sample,
  at: number,
  sums: Float32Array,
  first: number,
): number {
  const end = at + 1 + sample[at]!;
  for (let i = at + 1; i < end; i++) {
    const row = sample[i]! * ROW;
    for (let k = 0; k < ROW; k++) sums[first + k]! += weights[row + k]!;
  }
  return end;
}

/** Leaves each move's summed row in `sums`, and returns the scores. */
export function score(
  weights: Float32Array,
  sample: Sample,
  level: number,
  sums: Float32Array,
): number[] {
  const scene = new Float32Array(ROW);
  let at = addRows(weights, sample, 0, scene, 0);
  for (let k = 0; k < HIDDEN; k++)
    scene[k]! += level * weights[SCENE.rating(0) * ROW + k]!;
  const scores: number[] = [];
  for (let first = 0; at < sample.length; first += ROW) {
    sums.set(scene, first);
    at = addRows(weights, sample, at, sums, first);
    let total = sums[first + HIDDEN]! + level * sums[first + HIDDEN + 1]!;
    for (let k = 0; k < HIDDEN; k++) {
      const output = weights[OUTPUT + k]! + level * weights[OUTPUT + ROW + k]!;
      total += Math.max(0, sums[first + k]!) * output;
    }
    scores.push(total);
  }
  return scores;
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((it) => Math.exp(it - top));
  const total = odds.reduce((sum, it) => sum + it, 0);
  return odds.map((it) => it / total);
}
