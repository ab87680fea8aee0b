import { setImmediate as nextTurn } from 'node:timers/promises';

const AT_ONCE = 20;

/** For work on every room or socket. All at once, it would hold up the moves. */
export async function inBunches<T>(
  items: readonly T[],
  work: (item: T) => Promise<unknown> | undefined,
): Promise<void> {
  for (let from = 0; from < items.length; from += AT_ONCE) {
    await Promise.allSettled(items.slice(from, from + AT_ONCE).map(work));
    await nextTurn();
  }
}
