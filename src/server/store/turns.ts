// Work that can wait takes turns, a slice at a time, with moves in between.
import { setImmediate as nextTurn } from 'node:timers/promises';

/** A move needs several turns of the event loop, and waits for a slice in each. */
const TURN_MS = 1;
/** A write's slice is longer, since each costs a commit. */
export const SLICE_MS = 4;

let resumedAt = 0;
let queue = Promise.resolve();

async function takeTurn(): Promise<void> {
  if (performance.now() - resumedAt < TURN_MS) return;
  await nextTurn();
  resumedAt = performance.now();
}

/**
 * SQLite answers at once, so awaiting it lets nothing else in. This does. Those
 * who wait here go on one at a time, so it is not for use inside a write.
 */
export function pause(): Promise<void> {
  queue = queue.then(takeTurn);
  return queue;
}
