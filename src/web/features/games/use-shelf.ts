import { useCallback, useEffect, useState } from 'react';
import say from '#words/games';
import type { Entry } from '../../../study/archive/entries.ts';
import { sentences } from '../../../words/sentences.ts';
import { createSignal, useSignal } from '../../host/signal.ts';
import { causeOf } from '../../storage/cause.ts';
import { stored } from '../../storage/database.ts';
import { loadShelf, type Shelf } from '../../storage/listings.ts';
import type { Deleted } from '../../storage/shelf.ts';
import { exportEntries } from './jobs.ts';

interface Deletion extends Deleted {
  readonly entries: readonly Entry[];
}

/** Not for the first screen, which has no game to delete. */
const deleting = () => import('../../storage/shelf.ts');

/** All since the notice was last closed. Undo brings them all back. */
const deletions = createSignal<readonly Deletion[]>([]);

export type ShelfState = ReturnType<typeof useShelf>;

export function useShelf() {
  const [shelf, setShelf] = useState<Shelf>();
  const [trouble, setTrouble] = useState<string>();
  const deleted = useSignal(deletions).flatMap(({ entries }) => entries);
  const reload = useCallback(() => loadShelf().then(setShelf), []);
  useEffect(() => {
    void reload();
    stored.addEventListener('arrival', reload);
    return () => stored.removeEventListener('arrival', reload);
  }, [reload]);

  // Fetched ahead, in case the network goes.
  useEffect(() => {
    if (shelf?.entries.length) deleting().catch(() => undefined);
  }, [shelf]);

  async function attempt(failure: string, work: () => Promise<unknown>) {
    setTrouble(undefined);
    await work().catch((error) =>
      setTrouble(sentences(failure, causeOf(error))),
    );
  }

  const remove = (entries: readonly Entry[]) =>
    attempt(say('not-deleted'), async () => {
      const gone = new Set(entries.map(({ id }) => id));
      const { deleteGames } = await deleting();
      const taken = await deleteGames([...gone]);
      if (taken.games.length + taken.trees.length > 0)
        deletions.set([...deletions.get(), { ...taken, entries }]);
      setShelf(
        (it) =>
          it && {
            ...it,
            entries: it.entries.filter(({ id }) => !gone.has(id)),
          },
      );
    });

  const undo = () =>
    attempt(say('not-put-back'), async () => {
      const undone = deletions.get();
      const { putBack } = await deleting();
      await putBack({
        games: undone.flatMap(({ games }) => games),
        trees: undone.flatMap(({ trees }) => trees),
        reviews: undone.flatMap(({ reviews }) => reviews),
      });
      deletions.set(deletions.get().filter((it) => !undone.includes(it)));
      await reload();
    });

  const save = (entries: readonly Entry[], name: string) =>
    attempt(say('not-exported'), async () => {
      const count = await exportEntries(entries, name);
      if (count > 0) setTrouble(say('left-out', { count }));
    });

  const dismiss = () => {
    deletions.set([]);
    setTrouble(undefined);
  };

  return { shelf, trouble, deleted, reload, remove, undo, save, dismiss };
}
