// A member's records, to and from their devices.

import type { RECORD_CALLS, SentRecord } from '../../../club/calls/records.ts';
import { LIMITS } from '../../../club/limits.ts';
import { LIBRARY } from '../../../records/kind.ts';
import { KINDS, keyOf } from '../../../records/kinds.ts';
import { SYNCED, SYNCED_AT_FIRST } from '../../../records/sync.ts';
import type { Db, MemberRow } from '../../store/tables.ts';
import { digestPushed } from '../digests/digests.ts';
import {
  addRecords,
  bytesOfBody,
  isInPlay,
  recordsBetween,
  recordsIn,
  spansOf,
} from '../records.ts';
import { Refused } from '../refused.ts';
import type { Handlers } from './handler.ts';

const PULLED = 200;
const CAUGHT_UP = 2000;
/** How far one call looks for the kinds that are wanted. */
const REACH = 10_000;

function checkOwner(me: MemberRow, owner = me.id): void {
  if (owner !== me.id)
    throw new Refused('invalid', { kind: 'unusable', field: 'owner' });
}

/** As many as one answer holds, and at least one. */
function fitting<T>(items: readonly T[], bytesOf: (item: T) => number): T[] {
  let bytes = 0;
  return items.filter((item, i) => {
    bytes += bytesOf(item);
    return i === 0 || bytes <= LIMITS.syncBytes;
  });
}

/** The next records after `after`, and the number up to which none is left out. */
async function pageOf(
  db: Db,
  me: MemberRow,
  asked: { after: number; stores: readonly string[] },
  most: number,
) {
  const { after } = asked;
  const stores = SYNCED.filter((it) => asked.stores.includes(it));
  const reach = Math.min(after + REACH, me.recordCount);
  if (stores.length === 0 || reach <= after)
    return { records: [], after: Math.max(after, reach) };
  const upTo = (n: number) => recordsBetween(db, me.id, stores, [after, n]);
  const sizes = await upTo(reach)
    .select(['n', bytesOfBody])
    .limit(most + 1)
    .execute();
  const next = sizes[fitting(sizes.slice(0, most), (it) => it.bytes).length];
  const end = next ? next.n - 1 : reach;
  const records = await recordsIn(db, me.id, stores, [after, end]);
  return { records, after: end };
}

/** Nothing, if that record has since changed or gone. */
async function sealAt(db: Db, memberId: string, n: number) {
  const row = await db
    .selectFrom('records')
    .select(['store', 'id'])
    .where((it) => it.and({ memberId, n }))
    .executeTakeFirst();
  return row && keyOf(row.store, row.id);
}

/** Imports, notes and reviews may fill only a share, so that lessons always have room. */
function shareFor(records: readonly SentRecord[]): number {
  const library = SYNCED.filter((it) => KINDS[it].lane === LIBRARY);
  return records.some(({ store }) => library.some((it) => it === store))
    ? LIMITS.libraryPercent / 100
    : 1;
}

async function isOver(
  db: Db,
  memberId: string,
  held: Pick<MemberRow, 'recordCount' | 'recordBytes'>,
  share: number,
): Promise<boolean> {
  const most = LIMITS.recordsPerMember * share;
  if (held.recordBytes > LIMITS.bytesPerMember * share) return true;
  // Each change to a record has taken a number too, so there may be far fewer.
  if (held.recordCount <= most) return false;
  const { count } = await db
    .selectFrom('records')
    .select((it) => it.fn.countAll().as('count'))
    .where('memberId', '=', memberId)
    .executeTakeFirstOrThrow();
  return Number(count) > most;
}

export const sync: Handlers<keyof typeof RECORD_CALLS> = {
  async push({ records, owner }, { store, me }) {
    checkOwner(me, owner);
    const { rivals } = await store.write(
      async (db, tell) => {
        const added = await addRecords(db, tell, me.id, records);
        // The account went while this waited, and the page must not take it as kept.
        if (!added) throw new Refused('signed-out', { kind: 'signed-out' });
        const share = shareFor(records);
        if (added.hasGrown && (await isOver(db, me.id, added, share)))
          throw new Refused('limit', {
            kind: share < 1 ? 'library-full' : 'holdings-full',
          });
        return added;
      },
      [me.id],
    );
    if (me.classId) await digestPushed(store, me.id);
    if (rivals.length === 0) return {};
    return {
      parted: rivals.map(({ store, id }) => keyOf(store, id)),
      rivals: fitting(rivals, ({ body }) => body.length),
    };
  },

  async catchUp(asked, { store: { db }, me }) {
    checkOwner(me, asked.owner);
    const seal = await sealAt(db, me.id, asked.after);
    if (asked.after > me.recordCount || (seal && seal !== asked.seal))
      return { isRewound: true };
    const { records, after } = await pageOf(db, me, asked, CAUGHT_UP);
    const place = { after, seal: await sealAt(db, me.id, after) };
    return { records, place, last: me.recordCount };
  },

  async holdings(_, { store: { db }, me }) {
    const keys: string[] = [];
    for (const span of spansOf(0, me.recordCount)) {
      const rows = await recordsBetween(db, me.id, SYNCED, span)
        .select(['store', 'id'])
        .execute();
      keys.push(...rows.map(({ store, id }) => keyOf(store, id)));
    }
    return { keys };
  },

  // Its caller stops at the first answer with no records.
  async pull({ after, stores = [...SYNCED_AT_FIRST] }, { store: { db }, me }) {
    for (let from = after; from < me.recordCount; ) {
      const page = await pageOf(db, me, { after: from, stores }, PULLED);
      const records = page.records.filter((it) => !isInPlay(it));
      if (records.length > 0) return { records, after: page.after };
      from = page.after;
    }
    return { records: [], after };
  },
};
