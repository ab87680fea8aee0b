// Long lists, a few at a time.
import { setImmediate as nextTurn } from 'node:timers/promises';

/** Every statement is prepared anew for each number of rows, so few numbers are best. */
const ROWS_AT_ONCE = 100;
const ITEMS_AT_ONCE = 20;

export function* batchesOf<T>(
  rows: readonly T[],
  size = ROWS_AT_ONCE,
): Generator<T[]> {
  for (let from = 0; from < rows.length; from += size) {
    yield rows.slice(from, from + size);
  }
}

/** For work on every room or socket. All at once, it would hold up the moves. */
export async function inBatches<T>(
  items: readonly T[],
  work: (item: T) => Promise<unknown> | undefined,
): Promise<void> {
  for (const some of batchesOf(items, ITEMS_AT_ONCE)) {
    await Promise.allSettled(some.map(work));
    await nextTurn();
  }
}
