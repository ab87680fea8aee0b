// The positions still to be tried. The score alone stalls on plateaus, so every
// other pick goes to novelty: a man on a square not yet seen at that score.

import { type Placement, topBit } from '../../board/bitboard.ts';
import { KING, PAWN } from '../../board/piece.ts';
import { WORST_SCORE } from './score.ts';
import { doubled } from './seen.ts';

export const EMPTY = -1;

const SCORES = WORST_SCORE + 1;
const STALEST = 63;

// A node's three words: the next in each of its stacks, and if it was taken.
const BY_SCORE = 0;
const BY_NOVELTY = 1;
const IS_TAKEN = 2;
const STRIDE = 3;

/** A stack for each key. The root is never queued, so 0 ends a stack. */
class Queue {
  readonly tops: Int32Array;
  readonly link: number;
  lowest: number;

  constructor(keys: number, link: number) {
    this.tops = new Int32Array(keys);
    this.link = link;
    this.lowest = keys;
  }
}

export class Frontier {
  readonly #byScore = new Queue(SCORES, BY_SCORE);
  readonly #byNovelty = new Queue((STALEST + 1) * SCORES, BY_NOVELTY);
  /** By score: how often each kind of man has stood on each square. */
  readonly #counts: (Uint8Array | undefined)[] = new Array(SCORES);
  #links = new Int32Array(256 * STRIDE);
  #picks = 0;

  /** Nodes come in their order. */
  push(node: number, score: number, bits: Placement): void {
    if (node * STRIDE === this.#links.length)
      this.#links = doubled(this.#links);
    this.#stack(this.#byScore, score, node);
    const novelty = this.#noveltyOf(bits, score);
    this.#stack(this.#byNovelty, novelty * SCORES + score, node);
  }

  /** The lowest key first, and of equals the newest. */
  pop(): number {
    const queue = this.#picks++ % 2 === 1 ? this.#byNovelty : this.#byScore;
    const { tops, link } = queue;
    while (queue.lowest < tops.length) {
      const node = tops[queue.lowest]!;
      if (node === 0) {
        queue.lowest++;
        continue;
      }
      tops[queue.lowest] = this.#links[node * STRIDE + link]!;
      if (this.#links[node * STRIDE + IS_TAKEN]!++ === 0) return node;
    }
    return EMPTY;
  }

  #stack(queue: Queue, key: number, node: number): void {
    this.#links[node * STRIDE + queue.link] = queue.tops[key]!;
    queue.tops[key] = node;
    queue.lowest = Math.min(queue.lowest, key);
  }

  #noveltyOf(bits: Placement, score: number): number {
    this.#counts[score] ??= new Uint8Array(16 * 64);
    const counts = this.#counts[score];
    let least = STALEST;
    for (let set = 0; set < 4; set++) {
      for (let role = PAWN; role <= KING; role++) {
        let rest = bits[set]! & bits[role * 2 + (set & 1)]!;
        for (; rest !== 0; rest &= rest - 1) {
          const entry = (role * 4 + set) * 32 + topBit(rest & -rest);
          const count = counts[entry]!;
          if (count < STALEST) counts[entry] = count + 1;
          least = Math.min(least, count);
        }
      }
    }
    return least;
  }
}
