// The host's key, without which no class is made. Only its hash is kept.
import type { Db } from '../store/tables.ts';
import { hashOfCode, newCode } from './secrets.ts';

const NAME = 'teacher-key';

const storedHash = async (db: Db) =>
  (
    await db
      .selectFrom('settings')
      .select('value')
      .where('name', '=', NAME)
      .executeTakeFirst()
  )?.value;

export const isTeacherKey = async (db: Db, key: string): Promise<boolean> =>
  (await storedHash(db)) === hashOfCode(key);

export async function replaceTeacherKey(db: Db): Promise<string> {
  const key = newCode('teacher');
  const value = hashOfCode(key);
  await db
    .insertInto('settings')
    .values({ name: NAME, value })
    .onConflict((it) => it.column('name').doUpdateSet({ value }))
    .execute();
  return key;
}

/** Nothing, unless this is the club's first start. */
export const firstTeacherKey = async (db: Db): Promise<string | undefined> =>
  (await storedHash(db)) ? undefined : replaceTeacherKey(db);
