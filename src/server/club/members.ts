// Members in the database: making, knowing and removing them.

import { opposite } from 'adoube/rules';
import { LIMITS } from '../../club/limits.ts';
import { recordIdOf } from '../../club/record.ts';
import type { Member } from '../../club/views.ts';
import type { GameRecord } from '../../play/record.ts';
import { NEWCOMER } from '../../rating/rating.ts';
import type { Db, MemberRow } from '../store/tables.ts';
import { FORMER_MEMBER, liveGamesOf, type Tell } from './games.ts';
import type { Rooms } from './rooms.ts';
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

export const memberWith = (db: Db, tokenHash: string) =>
  db
    .selectFrom('tokens')
    .innerJoin('members', 'members.id', 'tokens.memberId')
    .selectAll('members')
    .where('hash', '=', tokenHash)
    .executeTakeFirst();

export const memberCalled = (db: Db, id: string) =>
  db.selectFrom('members').selectAll().where('id', '=', id).executeTakeFirst();

export const classesTaughtBy = (db: Db, teacherId: string) =>
  db
    .selectFrom('classes')
    .select(['id', 'name'])
    .where('teacherId', '=', teacherId)
    .orderBy('name')
    .execute();

export async function addMember(db: Db, name: string, classId: string | null) {
  const [id, code] = [newId(), newCode('signIn')];
  await db
    .insertInto('members')
    .values({
      ...{ id, name, classId, codeHash: hashOfCode(code) },
      ...{ ...NEWCOMER, rating: FIRST_RATING, games: 0 },
      ...{ recordCount: 0, recordBytes: 0 },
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

/** The old code, and every token and socket, end with it. */
export async function replaceCode(
  db: Db,
  tell: Tell,
  id: string,
): Promise<string> {
  const code = newCode('signIn');
  await db
    .updateTable('members')
    .set({ codeHash: hashOfCode(code) })
    .where('id', '=', id)
    .execute();
  await db.deleteFrom('tokens').where('memberId', '=', id).execute();
  tell(topic('tokens', id));
  return code;
}

export async function resignAll(db: Db, rooms: Rooms, memberId: string) {
  for (const { id, whiteId } of await liveGamesOf(db, memberId))
    await rooms.stop(id, whiteId === memberId ? 'white' : 'black');
}

/** Their games stay, for their opponents' sake, but without their name. */
export async function removeMember(
  db: Db,
  tell: Tell,
  { id, classId }: MemberRow,
) {
  for (const table of ['tokens', 'invites', 'seeks', 'records'] as const)
    await db.deleteFrom(table).where('memberId', '=', id).execute();
  await forgetName(db, id);
  await db.deleteFrom('members').where('id', '=', id).execute();
  tell(topic('tokens', id));
  if (classId) tell(topic('class', classId));
}

/** In the copies of their games that the server keeps for their opponents. */
async function forgetName(db: Db, id: string): Promise<void> {
  const games = await db
    .selectFrom('games')
    .select(['id', 'whiteId', 'blackId'])
    .where((it) => it.or([it('whiteId', '=', id), it('blackId', '=', id)]))
    .execute();
  for (const game of games) {
    const color = game.whiteId === id ? 'white' : 'black';
    const other = opposite(color);
    const key = {
      memberId: game[`${other}Id`],
      store: 'games',
      id: recordIdOf(game.id, other),
    } as const;
    const row = await db
      .selectFrom('records')
      .select('body')
      .where((it) => it.and(key))
      .executeTakeFirst();
    // It may be anything that the opponent's browser sent under that id.
    const record: Partial<GameRecord> | null = JSON.parse(row?.body ?? 'null');
    if (!record?.seats) continue;
    const seats = {
      ...record.seats,
      [color]: { ...record.seats[color], name: FORMER_MEMBER },
    };
    await db
      .updateTable('records')
      .set({ body: JSON.stringify({ ...record, seats }) })
      .where((it) => it.and(key))
      .execute();
  }
}
