// The browser's database. Its layout and every record in it have a version.
import { type IDBPDatabase, openDB, unwrap } from 'idb';
import {
  KIND_NAMES,
  type KindName,
  LAYOUT,
  OWNED,
} from '../../records/kinds.ts';
import { stopOnFreeze, whenAwake } from '../host/page-cache.ts';
import { attempt } from './attempt.ts';

const NAME = 'adoube';

/** Worked out from the records or fetched from the club, and again if they are missing. */
const CACHES = ['listings', 'summaries', 'homework'] as const;

/** What a member's device has yet to send, and how far it has fetched. */
const OF_SYNC = ['unsent', 'cursors'] as const;

export type StoreName = KindName | (typeof CACHES | typeof OF_SYNC)[number];

/** Values are `unknown` because any release, or none, may have written them. */
type Layout = Record<
  StoreName,
  { key: string; value: unknown; indexes: { profileId: string } }
>;

/** What a learner has in the database, beside their profile. */
export const OWNED_STORES = [...OWNED, ...CACHES, ...OF_SYNC] as const;

/**
 * Says `work` when this page has stored some, `change` when it has written anything
 * that the club should have, `arrival` when a restore or the club
 * has brought records, and `removal` when a write finds that its learner is gone.
 */
export const stored = new EventTarget();

export const announce = (news: 'work' | 'change' | 'arrival' | 'removal') =>
  stored.dispatchEvent(new Event(news));

let opening: Promise<IDBPDatabase<Layout>> | undefined;

/** One that is already committing refuses to abort, but ends unaided. */
function abortOnFreeze(transaction: IDBTransaction): IDBTransaction {
  const forget = stopOnFreeze(() => attempt(() => transaction.abort()));
  transaction.addEventListener('complete', forget);
  transaction.addEventListener('abort', forget);
  return transaction;
}

/** Every transaction begins here, those of idb's shortcuts too. */
function watchTransactions(connection: IDBDatabase): void {
  const begin = connection.transaction.bind(connection);
  connection.transaction = (...scope) => abortOnFreeze(begin(...scope));
}

async function open(): Promise<IDBPDatabase<Layout>> {
  const database = await openDB<Layout>(NAME, LAYOUT, {
    upgrade(older, _from, _to, change) {
      abortOnFreeze(unwrap(change));
      const owned = new Set<StoreName>(OWNED_STORES);
      for (const name of new Set([...KIND_NAMES, ...owned])) {
        if (older.objectStoreNames.contains(name)) continue;
        const store = older.createObjectStore(name, { keyPath: 'id' });
        if (owned.has(name)) store.createIndex('profileId', 'profileId');
      }
    },
    // Make way for a newer release in another tab.
    blocking() {
      database.close();
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  watchTransactions(unwrap(database));
  return database;
}

/** Rejects if storage is unavailable, or belongs to a newer release. */
export async function database(): Promise<IDBPDatabase<Layout>> {
  await whenAwake();
  opening ??= open();
  return opening.finally(whenAwake);
}

/** Nothing, if there is no such record or storage is unavailable. */
export const storedAt = (store: StoreName, id: string): Promise<unknown> =>
  database()
    .then((it) => it.get(store, id))
    .catch(() => undefined);

export type StorageTrouble = 'newer' | 'unavailable';

export const storageTrouble = (): Promise<StorageTrouble | undefined> =>
  database().then(
    () => undefined,
    (error: Error) => (error.name === 'VersionError' ? 'newer' : 'unavailable'),
  );

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (it) => it.toString(16).padStart(2, '0')).join('');
}
