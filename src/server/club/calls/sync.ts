// A member's games and progress, to and from their devices.

import { LIMITS } from '../../../club/limits.ts';
import { SYNCED, SYNCED_AT_FIRST } from '../../../records/sync.ts';
import { digest } from '../digests.ts';
import { addRecords } from '../records.ts';
import { Refused } from '../refused.ts';
import type { Handlers } from './handler.ts';

const PAGE = 200;

export const sync: Handlers<'holdings' | 'pull' | 'push'> = {
  async holdings(_, { store: { db }, me }) {
    const rows = await db
      .selectFrom('records')
      .select(['store', 'id'])
      .where('memberId', '=', me.id)
      .execute();
    return { keys: rows.map(({ store, id }) => `${store}/${id}`) };
  },

  async pull({ after, stores }, { store: { db }, me }) {
    const known = stores
      ? SYNCED.filter((it) => stores.includes(it))
      : SYNCED_AT_FIRST;
    if (known.length === 0) return { records: [], after };
    const rows = await db
      .selectFrom('records')
      .select(['store', 'id', 'body', 'n'])
      .where('memberId', '=', me.id)
      .where('n', '>', after)
      .where('store', 'in', known)
      .orderBy('n')
      .limit(PAGE)
      .execute();
    const records = rows.map(({ n: _, ...record }) => record);
    return { records, after: rows.at(-1)?.n ?? after };
  },

  push: ({ records }, { store, me }) =>
    store.write(async (db, tell) => {
      const { recordCount = 0, recordBytes = 0 } =
        (await addRecords(db, me.id, records)) ?? {};
      if (
        recordCount > LIMITS.recordsPerMember ||
        recordBytes > LIMITS.bytesPerMember
      )
        throw new Refused('limit', { kind: 'holdings-full' });
      await digest(db, tell, me.id);
      return {};
    }),
};
