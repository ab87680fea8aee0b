// Long work that does not hold the server up.
import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 4;
/** Every statement is prepared anew for each number of rows, so few numbers are best. */
const ROWS_AT_ONCE = 100;

let pausedAt = 0;

/** SQLite answers at once, so awaiting it lets nothing else in. This does. */
export async function pause(): Promise<void> {
  if (performance.now() - pausedAt < SLICE_MS) return;
  await nextTurn();
  pausedAt = performance.now();
}

export async function* batchesOf<T>(rows: readonly T[]): AsyncGenerator<T[]> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    await pause();
    yield rows.slice(from, from + ROWS_AT_ONCE);
  }
}
