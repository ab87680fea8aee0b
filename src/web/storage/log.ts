// A learner's log: entries are only ever added, so two tabs cannot clash.
import { use } from 'react';
import { stampOf } from '../../records/kind.ts';
import {
  type KindName,
  type RecordOf,
  readAll,
  written,
} from '../../records/kinds.ts';
import { createSignal, useSignal } from '../host/signal.ts';
import { announce, database, randomId, stored } from './database.ts';
import { timeAfter } from './log-time.ts';
import { markOf } from './marks.ts';
import { currentId, oldestFirst } from './owned.ts';
import { profile } from './profile.ts';

export const isProgressUnsaved = createSignal(false);

/** So many are read and checked without holding up the page. */
const PAGE = 2000;

/** Commits without waiting to hear back, in case the page is about to close. */
async function store(name: KindName, entry: { id: string }): Promise<void> {
  const stores = await database();
  const change = stores.transaction([name, 'profiles', 'unsent'], 'readwrite');
  const mark = markOf(profile.get().id, name, entry.id);
  const asked = [
    change.objectStore('profiles').getKey(profile.get().id),
    change.objectStore(name).add(entry),
    change.objectStore('unsent').put(mark),
  ];
  change.commit();
  const [owner] = await Promise.all([...asked, change.done]);
  if (!owner)
    await Promise.all([
      stores.delete(name, entry.id),
      stores.delete('unsent', mark.id),
    ]);
  announce(owner ? 'work' : 'removal');
}

/** The learner's records that are not among `known`, and perhaps some that are. */
async function* pagesOf(
  name: KindName,
  known: ReadonlySet<unknown>,
): AsyncGenerator<unknown[], unknown, unknown> {
  const [owner, stores] = [await currentId(), await database()];
  const count = await stores.countFromIndex(name, 'profileId', owner);
  if (count === known.size) return;
  if (count <= PAGE)
    return yield await stores.getAllFromIndex(name, 'profileId', owner);
  const all = await stores.getAllKeysFromIndex(name, 'profileId', owner);
  const ids = all.filter((id) => !known.has(id));
  if (ids.length <= PAGE) {
    const { store } = stores.transaction(name);
    return yield await Promise.all(ids.map((id) => store.get(id)));
  }
  for (let from = 0; from < ids.length; from += PAGE) {
    const page = ids.slice(from, from + PAGE);
    const range = IDBKeyRange.bound(page[0], page.at(-1));
    const records = await stores.getAll(name, range);
    yield records.filter((it) => stampOf(it).profileId === owner);
  }
}

/** `T` is an entry without its stamp and its time. Nothing is read until it is wanted. */
export function createLog<T>(name: KindName) {
  type Entry = T & { readonly at: number };
  const entries = createSignal<readonly Entry[]>([]);
  /** Those that this page has made. */
  const added: Entry[] = [];
  const known = new Set<unknown>();
  let loaded: Promise<void> | undefined;

  async function catchUp(): Promise<void> {
    const news: Entry[][] = [];
    try {
      for await (const page of pagesOf(name, known)) {
        const fresh = page.filter((it) => !known.has(stampOf(it).id));
        for (const it of fresh) known.add(stampOf(it).id);
        news.push(readAll(name, fresh) as unknown[] as Entry[]);
      }
    } catch {
      // Without storage, the log lasts as long as the page.
    }
    if (news.some((page) => page.length > 0))
      entries.set(oldestFirst(entries.get().concat(...news)));
  }

  function load(): Promise<void> {
    if (loaded) return loaded;
    // Another tab may have moved on meanwhile.
    addEventListener('focus', catchUp);
    stored.addEventListener('arrival', catchUp);
    loaded = catchUp();
    return loaded;
  }

  function useEntries() {
    use(load());
    return useSignal(entries);
  }

  function add(what: T): void {
    const at = timeAfter(entries.get().at(-1)?.at ?? 0);
    const entry = { ...what, at };
    const ids = { id: randomId(), profileId: profile.get().id };
    const record = written(name, {
      ...ids,
      ...entry,
    } as unknown as RecordOf<KindName>);
    known.add(ids.id);
    added.push(entry);
    entries.set([...entries.get(), entry]);
    store(name, record).catch(() => isProgressUnsaved.set(true));
  }

  return { entries, added, load, useEntries, add };
}
