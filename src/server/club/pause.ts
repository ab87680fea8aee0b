// Long work that does not hold the server up.
export { pause } from '../store/turns.ts';

/** Every statement is prepared anew for each number of rows, so few numbers are best. */
const ROWS_AT_ONCE = 100;

export function* batchesOf<T>(
  rows: readonly T[],
  size = ROWS_AT_ONCE,
): Generator<T[]> {
  for (let from = 0; from < rows.length; from += size) {
    yield rows.slice(from, from + size);
  }
}
