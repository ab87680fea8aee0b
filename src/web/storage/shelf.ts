// Deleting games, and putting them back.

import { Holdings } from '../../records/holdings.ts';
import { readAll } from '../../records/kinds.ts';
import { bury } from './bury.ts';
import { announce } from './database.ts';
import { forgetGame, unsavedGames } from './games.ts';
import { changeOwn, isAnothers } from './owned.ts';

/** As they were stored: another tab may have added to them. */
export interface Deleted {
  readonly games: readonly unknown[];
  readonly trees: readonly unknown[];
  readonly reviews: readonly unknown[];
}

const NAMES = ['games', 'trees', 'reviews', 'deletions'] as const;

const own = <T>(record: T) => (isAnothers(record) ? undefined : record);

/** One deletion stands for a game, played or not, with its notes and review. */
export async function deleteGames(ids: readonly string[]): Promise<Deleted> {
  const unsaved = new Map(unsavedGames().map((it) => [it.id, it]));
  const found = await changeOwn(NAMES, (change, profileId) =>
    Promise.all(
      ids.map(async (id) => {
        const [game, tree, review] = await Promise.all([
          change.get('games', id).then((it) => own(unsaved.get(id) ?? it)),
          change.get('trees', id).then(own),
          change.get('reviews', id).then(own),
        ]);
        if (!game && !tree) return {};
        if (tree) change.remove('trees', id);
        if (review) change.remove('reviews', id);
        // It may have been imported on a device whose clock is ahead.
        const now = Math.max(Date.now(), tree?.addedAt ?? 0);
        await bury(change, 'games', { id, profileId }, now);
        return { game, tree, review };
      }),
    ),
  );
  ids.forEach(forgetGame);
  announce('work');
  return {
    games: found.flatMap(({ game }) => game ?? []),
    trees: found.flatMap(({ tree }) => tree ?? []),
    reviews: found.flatMap(({ review }) => review ?? []),
  };
}

/** One may have been imported again meanwhile, so they are merged as a backup is. */
export async function putBack(deleted: Deleted): Promise<void> {
  const ids = [
    ...readAll('games', deleted.games),
    ...readAll('trees', deleted.trees),
  ].map(({ id }) => id);
  await changeOwn(NAMES, async ({ store, apply }, profileId) => {
    const withCopies = async (name: keyof Deleted) => {
      const ranges = ids.map((id) => IDBKeyRange.bound(id, `${id}-copy~`));
      const lists = ranges.map((range) => store(name).getAll(range));
      return (await Promise.all(lists)).flat();
    };
    const here = new Holdings({
      profiles: await store('profiles').getAll(),
      deletions: await store('deletions').getAll(),
      games: await withCopies('games'),
      trees: await withCopies('trees'),
      reviews: await withCopies('reviews'),
    });
    here.mergeAll({ ...deleted }, profileId, Date.now());
    apply(here.edits);
  });
  announce('work');
}
