// A member's games and progress, kept as their browser sent them.
import type { Asked } from '../../club/calls.ts';
import type { Db } from '../store/tables.ts';

/** Records never change, so one that is here stays as it is. */
export async function addRecords(
  db: Db,
  memberId: string,
  records: Asked<'push'>['records'],
) {
  const held = await db
    .selectFrom('members')
    .select(['recordCount', 'recordBytes'])
    .where('id', '=', memberId)
    .executeTakeFirst();
  if (!held) return undefined;
  for (const record of records) {
    const added = await db
      .insertInto('records')
      .values({ ...record, memberId, n: held.recordCount + 1 })
      .onConflict((it) => it.doNothing())
      .returning('n')
      .executeTakeFirst();
    if (!added) continue;
    held.recordCount++;
    held.recordBytes += Buffer.byteLength(record.body);
  }
  await db
    .updateTable('members')
    .set(held)
    .where('id', '=', memberId)
    .execute();
  return held;
}
