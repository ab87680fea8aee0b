// Work that can wait takes turns, a slice at a time, with moves in between.
import { setImmediate as nextTurn } from 'node:timers/promises';

export const SLICE_MS = 4;

let resumedAt = 0;
let queue = Promise.resolve();

/** However many wait here, one goes on in each turn of the event loop. */
export function takeTurn(): Promise<void> {
  queue = queue.then(async () => {
    await nextTurn();
    resumedAt = performance.now();
  });
  return queue;
}

/** SQLite answers at once, so awaiting it lets nothing else in. This does. */
export async function pause(): Promise<void> {
  if (performance.now() - resumedAt >= SLICE_MS) await takeTurn();
}
