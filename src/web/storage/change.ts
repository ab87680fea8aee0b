// Every write of a record: all or nothing, and never for a learner who is gone.
import type { Edit, Stored } from '../../records/holdings.ts';
import {
  type KindName,
  kindOf,
  type RecordOf,
  read,
  written,
} from '../../records/kinds.ts';
import { attempt } from './attempt.ts';
import { announce, database, type StoreName } from './database.ts';
import { markOf } from './marks.ts';

async function begin(names: readonly KindName[], owner: string) {
  const scope: StoreName[] = [
    ...names,
    'profiles',
    'listings',
    'unsent',
    'cursors',
  ];
  const transaction = (await database()).transaction(scope, 'readwrite');
  const store = transaction.objectStore.bind(transaction);
  /** A request that fails aborts the transaction, which `done` reports. */
  const send = (request: Promise<unknown>) => void request.catch(() => {});

  const members: string[] = [];

  /** Unchecked, and with no mark: the club has it, or need not. */
  function putAsItIs(name: KindName, record: { readonly id: string }): void {
    send(store(name).put(record));
    if (kindOf(name).isOfGame) send(store('listings').delete(record.id));
  }

  function put<K extends KindName>(name: K, record: RecordOf<K>): void {
    const { id, profileId = '' } = record;
    putAsItIs(name, written(name, record));
    // Everything of a learner's is marked when they become a member.
    if (!kindOf(name).syncs || !members.includes(profileId)) return;
    send(store('unsent').put(markOf(profileId, name, id)));
    transaction.oncomplete = () => announce('change');
  }

  function remove(name: KindName, id: string): void {
    send(store(name).delete(id));
    if (kindOf(name).isOfGame) send(store('listings').delete(id));
  }

  return {
    transaction,
    store,
    put,
    remove,
    putAsItIs,
    get: async <K extends KindName>(name: K, id: string) =>
      read(name, await store<KindName>(name).get(id)),
    apply(edits: readonly Edit[]): void {
      for (const { name, id, record } of edits)
        record ? put(name, record) : remove(name, id);
    },
    /** Every learner's records of these kinds, readable or not. */
    async everything(): Promise<Stored> {
      const lists = names.map(async (it) => [it, await store(it).getAll()]);
      return Object.fromEntries(await Promise.all(lists));
    },
    /** Gives whether the owner is still here. */
    async open(): Promise<boolean> {
      const [key, enrolled] = await Promise.all([
        store('profiles').getKey(owner),
        store('cursors').getAllKeys(),
      ]);
      members.push(...enrolled);
      return !!key;
    },
  };
}

export type Change = Awaited<ReturnType<typeof begin>>;

/** `work` must wait for nothing but the database, or the transaction ends. */
export async function change<T>(
  owner: string,
  names: readonly KindName[],
  work: (change: Change) => T | Promise<T>,
): Promise<T> {
  const begun = await begin(names, owner);
  const { transaction } = begun;
  async function run(): Promise<T> {
    if (await begun.open()) return work(begun);
    announce('removal');
    throw new DOMException('The learner is gone', 'NotFoundError');
  }
  const working = run().catch((error) => {
    attempt(() => transaction.abort());
    throw error;
  });
  const [outcome, end] = await Promise.allSettled([working, transaction.done]);
  if (outcome.status === 'rejected') throw outcome.reason;
  if (end.status === 'rejected') throw transaction.error ?? end.reason;
  return outcome.value;
}
