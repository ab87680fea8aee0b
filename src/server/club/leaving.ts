// A member leaves: their games end, and all that names them goes.

import { type Color, opposite } from 'adoube/rules';
import { recordIdOf } from '../../club/match/record.ts';
import type { Done, Notice } from '../../club/views.ts';
import type { Tell } from '../store/store.ts';
import type { Db, MemberRow } from '../store/tables.ts';
import { forfeitBoards, lossOf } from './boards.ts';
import type { Caller } from './calls/handler.ts';
import { dropDigests } from './digests/digests.ts';
import { dropClasslessGames, FORMER_MEMBER, liveGamesOf } from './games.ts';
import { excusePupil } from './homework.ts';
import { classesOwnedBy, classesTaughtBy, memberWithId } from './members.ts';
import { Refused } from './refused.ts';
import { dropRequestsOf } from './rematches.ts';
import { topic } from './topics.ts';
import { withdrawLeavers } from './tournaments/stored.ts';

const OF_MEMBER = [
  'absences',
  'tokens',
  'invites',
  'seeks',
  'records',
  'colleagues',
  'leaveRequests',
  'pollAnswers',
] as const;

async function giveUpGames(caller: Caller, id: string) {
  const { store, rooms } = caller;
  for (const game of await liveGamesOf(store.db, id)) {
    if (game.isPaired) await rooms.decide(game.id, lossOf(id, game));
    else await rooms.stop(game.id, game.whiteId === id ? 'white' : 'black');
  }
  await forfeitBoards(caller, id);
}

async function checkOwnsNoClass(db: Db, id: string): Promise<void> {
  const owned = await classesOwnedBy(db, id).select('name').executeTakeFirst();
  if (owned)
    throw new Refused('conflict', { kind: 'still-teaching', name: owned.name });
}

/** However a pupil goes, their teachers are told. */
export async function deleteMember(
  caller: Caller,
  id: string,
  how: Notice['how'],
): Promise<Done> {
  const { store } = caller;
  await checkOwnsNoClass(store.db, id);
  await giveUpGames(caller, id);
  return store.write(async (db, tell) => {
    const member = await memberWithId(db, id);
    if (!member) return {};
    // A class may have been handed to them meanwhile.
    await checkOwnsNoClass(db, id);
    const { classId, name } = member;
    await removeMember(db, tell, member);
    if (!classId) return {};
    await withdrawLeavers(db, classId);
    await db.insertInto('notices').values({ classId, id, name, how }).execute();
    return {};
  });
}

/** Their games stay, for their opponents' sake, but without their name. */
export async function removeMember(
  db: Db,
  tell: Tell,
  { id, classId }: MemberRow,
) {
  for (const taught of await classesTaughtBy(db, id))
    tell(topic('teachers', taught.id));
  for (const table of OF_MEMBER)
    await db.deleteFrom(table).where('memberId', '=', id).execute();
  await db.deleteFrom('polls').where('teacherId', '=', id).execute();
  await dropRequestsOf(db, tell, id);
  await dropDigests(db, id);
  if (classId) await excusePupil(db, id);
  await forgetName(db, id);
  await db.deleteFrom('members').where('id', '=', id).execute();
  await dropClasslessGames(db, (it) =>
    it('whiteId', '=', id).or('blackId', '=', id),
  );
  tell(topic('tokens', id));
  if (!classId) return;
  tell(topic('class', classId));
  tell(topic('names'));
}

const NAME_TAGS = {
  white: /^(\[White ").*("\])$/m,
  black: /^(\[Black ").*("\])$/m,
};

/** A game, or the notes on it. It may be anything that a browser sent under that id. */
function withoutPlayer(record: unknown, color: Color): object | undefined {
  const { seats, heading, pgn } = Object(record);
  if (seats) {
    const seat = { ...seats[color], name: FORMER_MEMBER };
    return { ...Object(record), seats: { ...seats, [color]: seat } };
  }
  if (typeof pgn !== 'string') return undefined;
  return {
    ...Object(record),
    heading: { ...heading, [color]: FORMER_MEMBER },
    pgn: pgn.replace(NAME_TAGS[color], `$1${FORMER_MEMBER}$2`),
  };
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
    const memberId = game[`${other}Id`];
    const rows = await db
      .selectFrom('records')
      .select(['store', 'id', 'body'])
      .where('memberId', '=', memberId)
      .where('store', 'in', ['games', 'trees'])
      .where('id', '=', recordIdOf(game.id, other))
      .execute();
    for (const { body, ...key } of rows) {
      const nameless = withoutPlayer(JSON.parse(body), color);
      if (!nameless) continue;
      await db
        .updateTable('records')
        .set({ body: JSON.stringify(nameless) })
        .where((it) => it.and({ ...key, memberId }))
        .execute();
    }
  }
}
