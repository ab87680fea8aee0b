// A member leaves: their games end, and all that names them goes.

import { opposite } from 'adoube/rules';
import { recordIdOf } from '../../club/match/record.ts';
import type { Done, Notice } from '../../club/views.ts';
import type { GameRecord } from '../../play/record.ts';
import type { Tell } from '../store/store.ts';
import type { Db, MemberRow } from '../store/tables.ts';
import type { Caller } from './calls/handler.ts';
import { dropDigests } from './digests.ts';
import { dropClasslessGames, FORMER_MEMBER, liveGamesOf } from './games.ts';
import { excusePupil } from './homework.ts';
import { memberWithId } from './members.ts';
import type { Rooms } from './rooms.ts';
import { topic } from './topics.ts';

async function resignAll(db: Db, rooms: Rooms, memberId: string) {
  for (const { id, whiteId } of await liveGamesOf(db, memberId))
    await rooms.stop(id, whiteId === memberId ? 'white' : 'black');
}

/** However a pupil goes, their teachers are told. */
export async function deleteMember(
  { store, rooms }: Caller,
  id: string,
  how: Notice['how'],
): Promise<Done> {
  await resignAll(store.db, rooms, id);
  return store.write(async (db, tell) => {
    const member = await memberWithId(db, id);
    if (!member) return {};
    const { classId, name } = member;
    await removeMember(db, tell, member);
    if (classId)
      await db
        .insertInto('notices')
        .values({ classId, id, name, how })
        .execute();
    return {};
  });
}

/** Their games stay, for their opponents' sake, but without their name. */
export async function removeMember(
  db: Db,
  tell: Tell,
  { id, classId }: MemberRow,
) {
  for (const table of [
    'tokens',
    'invites',
    'seeks',
    'records',
    'colleagues',
    'leaveRequests',
    'pollAnswers',
  ] as const)
    await db.deleteFrom(table).where('memberId', '=', id).execute();
  await db.deleteFrom('polls').where('teacherId', '=', id).execute();
  await dropDigests(db, id);
  if (classId) await excusePupil(db, id);
  await forgetName(db, id);
  await db.deleteFrom('members').where('id', '=', id).execute();
  await dropClasslessGames(db, (it) =>
    it('whiteId', '=', id).or('blackId', '=', id),
  );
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
