import { sql } from 'kysely';
import { TABLES } from './layout.ts';
import type { Db, Tables } from './tables.ts';

/** Deletes at `most` so many of the rows that are `like` this. True if more may be left. */
export async function deleteSome<T extends keyof Tables>(
  db: Db,
  table: T,
  like: Partial<Tables[T]>,
  most: number,
): Promise<boolean> {
  const key = sql.join(TABLES[table].key.map((it) => sql.ref(it)));
  const tests = Object.entries(like).map(
    ([column, value]) => sql`${sql.ref(column)} = ${value}`,
  );
  const { numAffectedRows } = await sql`delete from ${sql.table(table)}
    where (${key}) in (select ${key} from ${sql.table(table)}
      where ${sql.join(tests, sql` and `)} limit ${most})`.execute(db);
  return Number(numAffectedRows) === most;
}
