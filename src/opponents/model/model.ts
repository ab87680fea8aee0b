// How likely a person of some rating is to play each legal move.
import type { Move, Position } from 'adoube/rules';
import { legalMoves, MAX_MOVES, unpackMove } from 'adoube/rules/internal';
import { moveFeatures } from './move-features.ts';
import { levelOf, ROW, type Sample, score, softmax } from './network.ts';
import { type Step, sceneFeatures, sceneOf } from './scene.ts';

export interface Candidate {
  readonly move: Move;
  readonly probability: number;
}

/** Its moves come in the order of `position.legalMoves()`. */
export function sampleOf(position: Position, steps: readonly Step[]): Sample {
  const scene = sceneOf(position, steps);
  const moves = legalMoves(scene.core).map((move) => moveFeatures(scene, move));
  const numbers: number[] = [];
  for (const list of [sceneFeatures(position, scene), ...moves])
    numbers.push(list.length, ...list);
  return Uint16Array.from(numbers);
}

const sums = new Float32Array(MAX_MOVES * ROW);

/** The likeliest first. */
export function predict(
  weights: Float32Array,
  { position, steps }: { position: Position; steps: readonly Step[] },
  rating: number,
): Candidate[] {
  const scores = score(
    weights,
    sampleOf(position, steps),
    levelOf(rating),
    sums,
  );
  const chances = softmax(scores);
  return legalMoves(position.core)
    .map((move, i) => ({
      move: unpackMove(move, position.variant),
      probability: chances[i]!,
    }))
    .sort((a, b) => b.probability - a.probability);
}
