// A count of the writes that have changed a class. It is committed with them, so
// any server can tell whether what it worked out earlier still holds.
import type { Db } from './tables.ts';

const COUNTED = /^(class|names):/;

/** Classes whose ids begin alike share a count, so no row need go with its class. */
const rowOf = (topic: string) => topic.slice(0, 'class:'.length + 4);

/** Last in a transaction and in one order, so that no two servers wait on each other. */
export async function countEditions(db: Db, topics: readonly string[]) {
  const rows = new Set(topics.filter((it) => COUNTED.test(it)).map(rowOf));
  if (rows.size === 0) return;
  await db
    .insertInto('editions')
    .values([...rows].sort().map((topic) => ({ topic, n: 1 })))
    .onConflict((it) =>
      it
        .column('topic')
        .doUpdateSet((row) => ({ n: row('editions.n', '+', 1) })),
    )
    .execute();
}

export async function editionOf(db: Db, classId: string): Promise<number> {
  const rows = await db
    .selectFrom('editions')
    .select('n')
    .where('topic', 'in', [rowOf(`class:${classId}`), 'names:'])
    .execute();
  return rows.reduce((sum, { n }) => sum + n, 0);
}
