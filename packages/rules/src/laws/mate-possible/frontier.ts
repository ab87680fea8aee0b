// The positions still to be tried. The score alone stalls on plateaus, so every
// other pick goes to novelty: a man on a square not yet seen at that score.
import { type Placement, topBit } from '../../board/bitboard.ts';
import { KING, PAWN } from '../../board/piece.ts';
import { WORST_SCORE } from './score.ts';

export const EMPTY = -1;

const SCORES = WORST_SCORE + 1;
const STALEST = 63;

/** The lowest key first, and of equals the newest. */
class Queue {
  readonly #stacks: (number[] | undefined)[] = [];
  #lowest = 0;

  push(key: number, node: number): void {
    if (!this.#stacks[key]?.push(node)) this.#stacks[key] = [node];
    this.#lowest = Math.min(this.#lowest, key);
  }

  pop(): number {
    for (; this.#lowest < this.#stacks.length; this.#lowest++) {
      const node = this.#stacks[this.#lowest]?.pop();
      if (node !== undefined) return node;
    }
    return EMPTY;
  }
}

export class Frontier {
  readonly #byScore = new Queue();
  readonly #byNovelty: (Queue | undefined)[] = [];
  /** By score: how often each kind of man has stood on each square. */
  readonly #counts: (Uint8Array | undefined)[] = new Array(SCORES);
  readonly #isTaken: boolean[] = [];
  #picks = 0;

  /** Nodes come in their order, though some never do. */
  push(node: number, score: number, bits: Placement): void {
    while (this.#isTaken.length <= node) this.#isTaken.push(false);
    this.#byScore.push(score, node);
    const novelty = this.#noveltyOf(bits, score);
    this.#byNovelty[novelty] ??= new Queue();
    this.#byNovelty[novelty].push(score, node);
  }

  pop(): number {
    const isNovel = this.#picks++ % 2 === 1;
    for (;;) {
      const node = isNovel ? this.#popNovel() : this.#byScore.pop();
      if (node === EMPTY) return node;
      if (this.#isTaken[node]) continue;
      this.#isTaken[node] = true;
      return node;
    }
  }

  #popNovel(): number {
    for (const queue of this.#byNovelty) {
      const node = queue?.pop() ?? EMPTY;
      if (node !== EMPTY) return node;
    }
    return EMPTY;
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
