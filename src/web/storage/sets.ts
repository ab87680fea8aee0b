// The current learner's own sets. A change shows at once, and is stored behind that.
import { use, useMemo } from 'react';
import { isNewer, stampOf } from '../../records/kind.ts';
import { KINDS, type RecordOf, read } from '../../records/kinds.ts';
import { isSoundSet, type SetFault, setFault } from '../../teach/schema.ts';
import {
  type Item,
  isOwn,
  type NewItem,
  type OwnItem,
  type OwnSet,
} from '../../teach/set.ts';
import { createSignal, useSignal } from '../host/signal.ts';
import { bury } from './bury.ts';
import type { Change } from './change.ts';
import { announce, database, randomId, stored } from './database.ts';
import { changeOwn, currentId } from './owned.ts';
import { askToKeep } from './persistence.ts';
import { noteSet, recoverSets } from './set-journal.ts';

export type StoredSet = RecordOf<'sets'>;
export type NoSet = 'missing' | 'newer' | 'damaged';

/** Why a change was not made. */
export type SetTrouble = SetFault | { readonly kind: 'gone' | 'unsaved' };

type Entry = StoredSet | Exclude<NoSet, 'missing'>;

const entries = createSignal<ReadonlyMap<string, Entry>>(new Map());

/** Tells other tabs the id of each set that is written. */
const tabs = new BroadcastChannel('adoube-sets');

const shortId = () => randomId().slice(0, 10);

/** This page's name in a set's `edits`. */
const sitting = shortId();

const isSet = (it: Entry | undefined): it is StoredSet =>
  typeof it === 'object';

function entryOf(record: unknown): Entry {
  if (isNewer(record, KINDS.sets.version)) return 'newer';
  const set = read('sets', record);
  if (!set) return 'damaged';
  // One that has not changed keeps its identity, and is not drawn again.
  const shown = entries.get().get(set.id);
  if (isSet(shown) && JSON.stringify(shown) === JSON.stringify(set))
    return shown;
  return isSoundSet(set) ? set : 'damaged';
}

function show(id: string, entry: Entry | undefined): void {
  if (entries.get().get(id) === entry) return;
  const all = new Map(entries.get());
  if (entry) all.set(id, entry);
  else all.delete(id);
  entries.set(all);
}

const ALL = '';

const writes = { begun: 0, ended: 0 };

/** The ids of those to read again, once nothing is being written. */
const stale = new Set<string>();

async function recordsUnder(id: string): Promise<unknown[]> {
  const [owner, stores] = await Promise.all([currentId(), database()]);
  if (id === ALL) return stores.getAllFromIndex('sets', 'profileId', owner);
  const record = await stores.get('sets', id);
  return stampOf(record).profileId === owner ? [record] : [];
}

/** What was read before a write ended would put back what has just been typed over. */
async function catchUp(id = ALL): Promise<void> {
  const { ended } = writes;
  const records = await recordsUnder(id).catch(() => undefined);
  if (!records) return;
  if (writes.begun > writes.ended) stale.add(id);
  else if (writes.ended > ended) await catchUp(id);
  else if (id !== ALL) show(id, records.map(entryOf)[0]);
  else
    entries.set(
      new Map(records.map((it) => [`${stampOf(it).id}`, entryOf(it)])),
    );
}

let loaded: Promise<void> | undefined;

function load(): Promise<void> {
  if (loaded) return loaded;
  tabs.addEventListener('message', ({ data }) => catchUp(data));
  const readAll = () => catchUp();
  stored.addEventListener('arrival', readAll);
  addEventListener('focus', readAll);
  addEventListener('pagehide', () => {
    for (const id of stale) {
      const set = entries.get().get(id);
      if (isSet(set)) noteSet(set);
    }
  });
  loaded = recoverSets().then(readAll, readAll);
  return loaded;
}

type Work = (
  change: Change,
  owner: string,
) => Promise<SetTrouble | undefined> | undefined;

async function write(id: string, work: Work) {
  writes.begun++;
  stale.add(id);
  const trouble = await changeOwn(['sets', 'deletions'], work).catch(
    () => ({ kind: 'unsaved' }) as const,
  );
  if (!trouble) {
    tabs.postMessage(id);
    announce('work');
    askToKeep();
  }
  if (++writes.ended === writes.begun) {
    const ids = [...stale];
    stale.clear();
    await Promise.all(ids.map(catchUp));
  }
  return trouble;
}

function sorted(all: ReadonlyMap<string, Entry>) {
  return {
    /** The last changed first. */
    sets: [...all.values()].filter(isSet).sort((a, b) => b.at - a.at),
    unreadable: [...all].flatMap(([id, cause]) =>
      typeof cause === 'string' ? { id, cause } : [],
    ),
  };
}

export function useSets() {
  use(load());
  const all = useSignal(entries);
  return useMemo(() => sorted(all), [all]);
}

export function useSet(id: string): StoredSet | NoSet {
  use(load());
  return useSignal(entries).get(id) ?? 'missing';
}

export const withId = (item: NewItem): Item => ({ ...item, id: shortId() });

/** Gives its id. */
export async function createSet(set: OwnSet): Promise<string | SetTrouble> {
  const { title, items } = set;
  const id = randomId();
  const history = { edits: { [sitting]: 1 }, at: Date.now() };
  const trouble =
    setFault(set) ??
    (await write(id, ({ put }, profileId) => {
      put('sets', { version: 1, id, profileId, title, items, ...history });
      return undefined;
    }));
  return trouble ?? id;
}

/**
 * `edit` is applied to the set on the screen, and again to the stored one, which
 * another tab may have changed. So it must be pure: make any ids outside it.
 */
export async function changeSet(
  id: string,
  edit: (set: OwnSet) => Partial<OwnSet>,
): Promise<SetTrouble | undefined> {
  const at = Date.now();
  function edited(set: StoredSet): StoredSet {
    const { title = set.title, items = set.items } = edit(set);
    const edits = { ...set.edits, [sitting]: (set.edits[sitting] ?? 0) + 1 };
    return { ...set, title, items, edits, at };
  }
  const shown = entries.get().get(id);
  const next = isSet(shown) ? edited(shown) : undefined;
  const fault = next && setFault(next);
  if (fault) return fault;
  if (next) show(id, next);
  return write(id, async ({ get, put }, owner) => {
    const last = await get('sets', id);
    if (last?.profileId !== owner) return { kind: 'gone' };
    const set = edited(last);
    const fault = setFault(set);
    if (!fault) put('sets', set);
    return fault;
  });
}

/** It is left alone if another tab has given it another position meanwhile. */
export function changeItem(
  id: string,
  { id: itemId, fen }: OwnItem,
  edit: (item: OwnItem) => OwnItem,
) {
  const isIt = (it: Item): it is OwnItem =>
    it.id === itemId && isOwn(it) && it.fen === fen;
  return changeSet(id, ({ items }) => ({
    items: items.map((it) => (isIt(it) ? edit(it) : it)),
  }));
}

export function deleteSet(id: string) {
  return write(id, async (change, profileId) => {
    await bury(change, 'sets', { id, profileId });
    return undefined;
  });
}
