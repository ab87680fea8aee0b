import { type Holdings, merge } from '../../archive/merge.ts';
import { isRecord } from './read-record.ts';
import { isSavedTree } from './read-tree.ts';

interface Store {
  getAllKeys(): Promise<string[]>;
  getAll(): Promise<unknown[]>;
}

async function shelfIn<T>(store: Store, isSound: (it: unknown) => it is T) {
  const [ids, records] = await Promise.all([
    store.getAllKeys(),
    store.getAll(),
  ]);
  const sound = records.map((it) => (isSound(it) ? it : undefined));
  return new Map(ids.map((id, i) => [id, sound[i]]));
}

/** What must be written for the stores to hold all of these. */
export async function newsIn(holdings: Holdings, games: Store, trees: Store) {
  return merge(
    holdings,
    await shelfIn(games, isRecord),
    await shelfIn(trees, isSavedTree),
  );
}
