// A member's records, kept as their browser sent them.

import { sql } from 'kysely';
import type { SentRecord } from '../../club/calls/records.ts';
import type { StoredRecord } from '../../club/views.ts';
import { isFinished } from '../../play/record.ts';
import {
  buriedBy,
  deletionsOf,
  type Key,
  stands,
} from '../../records/deletion.ts';
import { keyOf, read } from '../../records/kinds.ts';
import { standingOf, syncedKind } from '../../records/sync.ts';
import type { Tell } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { Refused } from './refused.ts';
import { topic } from './topics.ts';

export const bytesOfBody = sql<number>`octet_length(body)`.as('bytes');

/** Those of these kinds whose numbers are past `after`, and no more than `last`. */
export const recordsBetween = (
  db: Db,
  memberId: string,
  kinds: readonly string[],
  [after, last]: readonly [number, number],
) =>
  db
    .selectFrom('records')
    .where('memberId', '=', memberId)
    .where((it) => it.between('n', after + 1, last))
    // Not the column alone, or the database may sort a whole kind for each page.
    .where(sql<string>`store || ''`, 'in', kinds)
    .orderBy('n');

const NUMBERS_AT_ONCE = 500;

/** Cuts the numbers past `after`, up to `last`, into spans that are quickly read. */
export function* spansOf(
  after: number,
  last: number,
): Generator<[number, number]> {
  for (let from = after; from < last; from += NUMBERS_AT_ONCE)
    yield [from, Math.min(from + NUMBERS_AT_ONCE, last)];
}

export async function recordsIn(
  db: Db,
  memberId: string,
  kinds: readonly string[],
  [after, last]: readonly [number, number],
): Promise<StoredRecord[]> {
  const records: StoredRecord[] = [];
  for (const span of spansOf(after, last)) {
    const some = recordsBetween(db, memberId, kinds, span);
    records.push(...(await some.select(['store', 'id', 'body']).execute()));
  }
  return records;
}

export async function bodyOf(
  db: Db,
  key: { memberId: string; store: string; id: string },
): Promise<string | undefined> {
  const row = await db
    .selectFrom('records')
    .select('body')
    .where((it) => it.and(key))
    .executeTakeFirst();
  return row?.body;
}

function keyOfSent({ store, id }: SentRecord): Key {
  const name = syncedKind(store);
  if (!name) throw new Refused('invalid', { kind: 'not-synced' });
  return [name, id];
}

/** One query for each kind, which the table's key answers. */
function byKind(keys: readonly Key[]): Map<string, string[]> {
  const ids = new Map<string, string[]>(keys.map(([name]) => [name, []]));
  for (const [name, id] of keys) ids.get(name)?.push(id);
  return ids;
}

/** The bodies of the versions that are held, and of any deletions of them. */
async function heldAround(db: Db, memberId: string, keys: readonly Key[]) {
  const deletions = keys.flatMap((key) =>
    deletionsOf(...key).map((id): Key => ['deletions', id]),
  );
  const held = new Map<string, string>();
  for (const [store, ids] of byKind([...keys, ...deletions])) {
    const rows = await db
      .selectFrom('records')
      .select(['id', 'body'])
      .where((it) => it.and({ memberId, store }))
      .where('id', 'in', ids)
      .execute();
    for (const { id, body } of rows) held.set(keyOf(store, id), body);
  }
  return held;
}

/** Takes them in their order: an undone deletion makes room for its record. */
export function sortOut(
  records: readonly SentRecord[],
  held: Map<string, string>,
) {
  const taken = new Map<string, SentRecord>();
  const dropped: Key[] = [];
  const rivals: StoredRecord[] = [];
  const isStanding = (id: string) => {
    const body = held.get(keyOf('deletions', id));
    return !!body && stands(read('deletions', JSON.parse(body)));
  };
  function drop(key: Key): void {
    dropped.push(key);
    taken.delete(keyOf(...key));
    held.delete(keyOf(...key));
  }
  for (const sent of records) {
    const [name, id] = keyOfSent(sent);
    if (deletionsOf(name, id).some(isStanding)) continue;
    const body = held.get(keyOf(name, id));
    if (body !== undefined) {
      const it = standingOf(name, JSON.parse(sent.body), JSON.parse(body));
      if (it === 'parted') rivals.push({ store: name, id, body });
      if (it !== 'later') continue;
      drop([name, id]);
    }
    taken.set(keyOf(name, id), sent);
    held.set(keyOf(name, id), sent.body);
    if (name === 'deletions' && isStanding(id)) buriedBy({ id }).forEach(drop);
  }
  return { taken: [...taken.values()], dropped, rivals };
}

/** Gives the bytes that each held. */
async function dropAll(db: Db, memberId: string, keys: readonly Key[]) {
  const freed: number[] = [];
  for (const [store, ids] of byKind(keys)) {
    const rows = await db
      .deleteFrom('records')
      .where((it) => it.and({ memberId, store }))
      .where('id', 'in', ids)
      .returning(bytesOfBody)
      .execute();
    freed.push(...rows.map(({ bytes }) => bytes));
  }
  return freed;
}

const sum = (counts: readonly number[]) => counts.reduce((a, b) => a + b, 0);

/**
 * One that has changed takes a new number, so that every device fetches it again.
 * Gives the club's versions of those that went another way, which are not taken.
 */
export async function addRecords(
  db: Db,
  tell: Tell,
  memberId: string,
  records: readonly SentRecord[],
) {
  const before = await db
    .selectFrom('members')
    .select(['recordCount', 'recordBytes'])
    .where('id', '=', memberId)
    .executeTakeFirst();
  if (!before) return undefined;
  const held = await heldAround(db, memberId, records.map(keyOfSent));
  const { taken, dropped, rivals } = sortOut(records, held);
  if (taken.length === 0) return { ...before, rivals, hasGrown: false };
  const freed = await dropAll(db, memberId, dropped);
  const first = before.recordCount + 1;
  await db
    .insertInto('records')
    .values(taken.map((it, i) => ({ ...it, memberId, n: first + i })))
    .execute();
  const growth =
    sum(taken.map(({ body }) => Buffer.byteLength(body))) - sum(freed);
  const after = {
    recordCount: before.recordCount + taken.length,
    recordBytes: before.recordBytes + growth,
  };
  await db
    .updateTable('members')
    .set(after)
    .where('id', '=', memberId)
    .execute();
  tell(topic('records', memberId));
  const hasGrown = growth > 0 || taken.length > freed.length;
  return { ...after, rivals, hasGrown };
}

/** The calls of the first release have only ever given finished games. */
export function isInPlay({ store, body }: StoredRecord): boolean {
  const game = store === 'games' ? read(store, JSON.parse(body)) : undefined;
  return !!game && !isFinished(game);
}
