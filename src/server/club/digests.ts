// What the server works out from pupils' records, so that no teacher's call
// reads them all. A digest is derived: it is in no backup, and is made again
// from the records, a page at a time, in the order that they came.

import { setTimeout as sleep } from 'node:timers/promises';
import { type KindName, type RecordOf, readAll } from '../../records/kinds.ts';
import type { Store, Tell } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { topic } from './topics.ts';
import { triesDigest } from './tries.ts';

/** The new records of one kind, the first come first. Damaged ones are left out. */
export type News = <K extends KindName>(kind: K) => readonly RecordOf<K>[];

export interface Digest {
  readonly kinds: readonly KindName[];
  /** Inside a write. No record may make it throw, or its pupil could send no more. */
  add(db: Db, memberId: string, news: News): Promise<void>;
}

const DIGESTS: readonly Digest[] = [triesDigest];

/** As many as one push may bring, so that a pupil who was up to date stays so. */
const PAGE = 500;
/** Between pages, for the games that are being played meanwhile. */
const REST_MS = 2;

const behind = (db: Db) =>
  db
    .selectFrom('members')
    .leftJoin('digested', 'digested.memberId', 'members.id')
    .select(['members.id', 'classId', 'recordCount', 'digested.n'])
    .where('classId', 'is not', null)
    .where((it) => it('recordCount', '>', it.fn.coalesce('n', it.lit(0))));

function newsIn(rows: readonly { store: string; body: string }[]): News {
  const known = new Map<KindName, unknown>();
  return <K extends KindName>(kind: K) => {
    if (!known.has(kind)) {
      const own = rows.filter(({ store }) => store === kind);
      const stored = own.map(({ body }) => JSON.parse(body));
      known.set(kind, readAll(kind, stored));
    }
    return known.get(kind) as RecordOf<K>[];
  };
}

/** Takes in a page of a pupil's records, and says whether more are waiting. */
export async function digest(db: Db, tell: Tell, memberId: string) {
  const pupil = await behind(db)
    .where('members.id', '=', memberId)
    .executeTakeFirst();
  if (!pupil?.classId) return false;
  const after = pupil.n ?? 0;
  const n = Math.min(pupil.recordCount, after + PAGE);
  const kinds = new Set(DIGESTS.flatMap(({ kinds }) => kinds));
  const rows = await db
    .selectFrom('records')
    .select(['store', 'body'])
    .where('memberId', '=', memberId)
    .where((it) => it.between('n', after + 1, n))
    .where('store', 'in', [...kinds])
    .orderBy('n')
    .execute();
  const news = newsIn(rows);
  for (const it of DIGESTS) await it.add(db, memberId, news);
  await db
    .insertInto('digested')
    .values({ memberId, n })
    .onConflict((it) => it.column('memberId').doUpdateSet({ n }))
    .execute();
  const isMore = n < pupil.recordCount;
  if (!isMore) tell(topic('work', pupil.classId));
  return isMore;
}

export async function dropDigests(db: Db, memberId: string): Promise<void> {
  for (const table of ['digested', 'tries', 'themeTries'] as const)
    await db.deleteFrom(table).where('memberId', '=', memberId).execute();
}

async function digestWhile(
  store: Store,
  pupils: readonly { id: string }[],
  goesOn: () => boolean,
): Promise<boolean> {
  for (const { id } of pupils) {
    for (let isMore = true; isMore; await sleep(REST_MS)) {
      if (!goesOn()) return false;
      isMore = await store.write((db, tell) => digest(db, tell, id));
    }
  }
  return true;
}

/** After a migration or a restore there is everything to do, and otherwise little. */
export async function digestAll(store: Store, goesOn: () => boolean) {
  await digestWhile(store, await behind(store.db).execute(), goesOn);
}

const PATIENCE_MS = 400;

/**
 * For a call that is about to read a class's digests. False if they are still
 * being made; the class's teachers are then told as each pupil's is done.
 */
export async function isDigested(store: Store, classId: string) {
  const pupils = await behind(store.db)
    .where('classId', '=', classId)
    .execute();
  const until = performance.now() + PATIENCE_MS;
  return digestWhile(store, pupils, () => performance.now() < until);
}
