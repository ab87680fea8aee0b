// Adagrad on the cross-entropy of the move that was played.
import { MAX_MOVES } from 'adoube/rules/internal';
import { SCENE } from '../../src/opponents/model/layout.ts';
import {
  HIDDEN,
  OUTPUT,
  ROW,
  ROWS,
  type Sample,
  score,
  softmax,
} from '../../src/opponents/model/network.ts';

export interface Example {
  readonly sample: Sample;
  readonly level: number;
  /** The place of the move played among the legal ones. */
  readonly played: number;
}

export class Trainer {
  readonly weights: Float32Array;
  readonly #gradient = new Float32Array(ROWS * ROW);
  readonly #squares = new Float32Array(ROWS * ROW).fill(0.01);
  readonly #touched = new Uint8Array(ROWS);
  readonly #sums = new Float32Array(MAX_MOVES * ROW);

  constructor(random: () => number) {
    this.weights = new Float32Array(ROWS * ROW).map((_, i) => {
      const spread = i >= OUTPUT && i < OUTPUT + ROW ? 0.6 : 0.1;
      return i % ROW < HIDDEN ? (random() - 0.5) * spread : 0;
    });
  }

  chances({ sample, level }: Example): number[] {
    return softmax(score(this.weights, sample, level, this.#sums));
  }

  /** Adds one example to the batch. Skipping small errors would bias the sum. */
  study(example: Example): void {
    const { sample, level, played } = example;
    const [row, scene] = [new Float32Array(ROW), new Float32Array(ROW)];
    let at = 1 + sample[0]!;
    for (const [move, chance] of this.chances(example).entries()) {
      const error = chance - Number(move === played);
      this.#backwards(move, error, level, row);
      for (let k = 0; k < HIDDEN; k++) scene[k]! += row[k]!;
      this.#spread(sample, at, row);
      at += 1 + sample[at]!;
    }
    this.#spread(sample, 0, scene);
    this.#add(
      SCENE.rating(0),
      scene.map((it) => it * level),
    );
  }

  /** Ends the batch. */
  step(rate: number): void {
    const gradient = this.#gradient;
    this.#touched.fill(1, ROWS - 2);
    for (let row = 0; row < ROWS; row++) {
      if (this.#touched[row] === 0) continue;
      for (let i = row * ROW; i < (row + 1) * ROW; i++) {
        this.#squares[i]! += gradient[i]! * gradient[i]!;
        this.weights[i]! -=
          (rate * gradient[i]!) / Math.sqrt(this.#squares[i]!);
        gradient[i] = 0;
      }
    }
    this.#touched.fill(0);
  }

  /** Leaves in `row` the gradient of one move's summed row. */
  #backwards(
    move: number,
    error: number,
    level: number,
    row: Float32Array,
  ): void {
    const { weights } = this;
    for (let k = 0; k < HIDDEN; k++) {
      const activity = Math.max(0, this.#sums[move * ROW + k]!);
      const output = weights[OUTPUT + k]! + level * weights[OUTPUT + ROW + k]!;
      row[k] = activity > 0 ? error * output : 0;
      this.#gradient[OUTPUT + k]! += error * activity;
      this.#gradient[OUTPUT + ROW + k]! += error * activity * level;
    }
    row[HIDDEN] = error;
    row[HIDDEN + 1] = error * level;
  }

  #spread(sample: Sample, at: number, row: Float32Array): void {
    for (let i = 1; i <= sample[at]!; i++) this.#add(sample[at + i]!, row);
  }

  #add(feature: number, row: Float32Array): void {
    const gradient = this.#gradient;
    this.#touched[feature] = 1;
    for (let k = 0; k < ROW; k++) gradient[feature * ROW + k]! += row[k]!;
  }
}
