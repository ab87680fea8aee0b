// Members in the database: making them, and knowing them by their codes and tokens.

import { LIMITS } from '../../club/limits.ts';
import type { Member } from '../../club/views.ts';
import { NEWCOMER } from '../../rating/rating.ts';
import type { Tell } from '../store/store.ts';
import type { Db, MemberRow } from '../store/tables.ts';
import { hashOf, hashOfCode, newCode, newId, newToken } from './secrets.ts';
import { topic } from './topics.ts';

/** High enough that a loss has somewhere to go. */
const FIRST_RATING = 600;

export const viewOf = ({ id, name, rating, games }: MemberRow): Member => ({
  id,
  name,
  rating: Math.round(rating),
  games,
});

/** Of a write that keeps to one member. Their class's writes keep to them too. */
export const scopeOf = ({ id, classId }: MemberRow) => [id, classId ?? id];

export const memberWithToken = (db: Db, tokenHash: string) =>
  db
    .selectFrom('tokens')
    .innerJoin('members', 'members.id', 'tokens.memberId')
    .selectAll('members')
    .where('hash', '=', tokenHash)
    .executeTakeFirst();

export const memberWithId = (db: Db, id: string) =>
  db.selectFrom('members').selectAll().where('id', '=', id).executeTakeFirst();

export const classesOwnedBy = (db: Db, teacherId: string) =>
  db.selectFrom('classes').where('teacherId', '=', teacherId);

/** As their owner, or as a colleague. */
export const taughtBy = (db: Db, teacherId: string) =>
  db
    .selectFrom('classes')
    .where((it) =>
      it('teacherId', '=', teacherId).or(
        'id',
        'in',
        db
          .selectFrom('colleagues')
          .select('classId')
          .where('memberId', '=', teacherId),
      ),
    );

export const classesTaughtBy = (db: Db, teacherId: string) =>
  taughtBy(db, teacherId).select(['id', 'name']).orderBy('name').execute();

export async function addMember(db: Db, name: string, classId: string | null) {
  const [id, code] = [newId(), newCode('signIn')];
  await db
    .insertInto('members')
    .values({
      id,
      name,
      classId,
      codeHash: hashOfCode(code),
      ...NEWCOMER,
      rating: FIRST_RATING,
      games: 0,
      recordCount: 0,
      recordBytes: 0,
    })
    .execute();
  return { id, name, code };
}

/** The device that signed in longest ago makes way. */
export async function issueToken(
  db: Db,
  tell: Tell,
  memberId: string,
  now: number,
) {
  const token = newToken();
  const held = await db
    .selectFrom('tokens')
    .select('hash')
    .where('memberId', '=', memberId)
    .orderBy('madeAt', 'desc')
    .execute();
  for (const { hash } of held.slice(LIMITS.devicesPerMember - 1)) {
    await db.deleteFrom('tokens').where('hash', '=', hash).execute();
    tell(topic('tokens', memberId));
  }
  await db
    .insertInto('tokens')
    .values({ hash: hashOf(token), memberId, madeAt: now })
    .execute();
  return token;
}

/** The old code, and every token and socket but the `spared` hash's, end with it. */
export async function replaceCode(
  db: Db,
  tell: Tell,
  id: string,
  { code = newCode('signIn'), spared = '' } = {},
): Promise<string> {
  await db
    .updateTable('members')
    .set({ codeHash: hashOfCode(code) })
    .where('id', '=', id)
    .execute();
  await db
    .deleteFrom('tokens')
    .where('memberId', '=', id)
    .where('hash', '!=', spared)
    .execute();
  tell(topic('tokens', id));
  return code;
}
