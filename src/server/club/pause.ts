// Long work that does not hold the server up.
import { pause } from '../store/turns.ts';

export { pause };

/** Every statement is prepared anew for each number of rows, so few numbers are best. */
const ROWS_AT_ONCE = 100;

export async function* batchesOf<T>(
  rows: readonly T[],
  size = ROWS_AT_ONCE,
): AsyncGenerator<T[]> {
  for (let from = 0; from < rows.length; from += size) {
    await pause();
    yield rows.slice(from, from + size);
  }
}
