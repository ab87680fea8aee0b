// The positions that a search has met, whole, each with the way to it.
import type { Core } from '../../board/core.ts';

const STATE = 16;
const PARENT = 17;
const MOVE = 18;
const HASH = 19;
const STRIDE = 20;

export const ROOT = 0;
export const KNOWN = -1;

const stateOf = ({ turn, rights, skipped }: Core): number =>
  turn | (rights << 1) | (skipped << 17);

export function doubled(words: Int32Array) {
  const larger = new Int32Array(words.length * 2);
  larger.set(words);
  return larger;
}

function hashOf(core: Core): number {
  let hash = stateOf(core);
  for (let i = 0; i < STATE; i++) {
    hash = Math.imul(hash ^ core.bits[i]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** The last search's room, used again unless it has been collected. */
let spare: WeakRef<Int32Array<ArrayBuffer>> | undefined;

export class Seen {
  size = 0;
  #nodes = spare?.deref() ?? new Int32Array(256 * STRIDE);
  /** Open addressing, at most half full. A slot holds its node plus one. */
  #slots = new Int32Array(512);

  /** The new node, or KNOWN. */
  add(core: Core, parent: number, move: number): number {
    if (this.size * 2 === this.#slots.length) this.#grow();
    const hash = hashOf(core);
    const mask = this.#slots.length - 1;
    let slot = hash & mask;
    for (; this.#slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (this.#holds(this.#slots[slot]! - 1, core, hash)) return KNOWN;
    }
    const nodes = this.#nodes;
    const at = this.size * STRIDE;
    for (let i = 0; i < STATE; i++) nodes[at + i] = core.bits[i]!;
    nodes[at + STATE] = stateOf(core);
    nodes[at + PARENT] = parent;
    nodes[at + MOVE] = move;
    nodes[at + HASH] = hash;
    this.#slots[slot] = ++this.size;
    return this.size - 1;
  }

  load(node: number, core: Core): void {
    const at = node * STRIDE;
    for (let i = 0; i < STATE; i++) core.bits[i] = this.#nodes[at + i]!;
    const state = this.#nodes[at + STATE]!;
    core.turn = state & 1;
    core.rights = (state >> 1) & 0xffff;
    core.skipped = state >> 17;
  }

  moveTo(node: number): number {
    return this.#nodes[node * STRIDE + MOVE]!;
  }

  movesTo(node: number): number[] {
    const moves: number[] = [];
    for (let at = node; at !== ROOT; at = this.#nodes[at * STRIDE + PARENT]!) {
      moves.push(this.moveTo(at));
    }
    return moves.reverse();
  }

  #holds(node: number, core: Core, hash: number): boolean {
    const nodes = this.#nodes;
    const at = node * STRIDE;
    if (nodes[at + HASH] !== hash) return false;
    for (let i = 0; i < STATE; i++) {
      if (nodes[at + i] !== core.bits[i]) return false;
    }
    return nodes[at + STATE] === stateOf(core);
  }

  #grow(): void {
    if (this.#nodes.length < this.size * 2 * STRIDE) {
      this.#nodes = doubled(this.#nodes);
      spare = new WeakRef(this.#nodes);
    }
    const nodes = this.#nodes;
    const slots = new Int32Array(this.#slots.length * 2);
    const mask = slots.length - 1;
    for (let node = 0; node < this.size; node++) {
      let slot = nodes[node * STRIDE + HASH]! & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = node + 1;
    }
    this.#slots = slots;
  }
}
