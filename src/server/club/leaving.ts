// A member leaves: their games end, and all that names them goes.

import type { Done, Notice } from '../../club/views.ts';
import type { Tell } from '../store/store.ts';
import type { Db, MemberRow } from '../store/tables.ts';
import { forfeitBoards, lossOf } from './boards.ts';
import type { Caller } from './calls/handler.ts';
import { liveGamesOf } from './games.ts';
import { classesOwnedBy, classesTaughtBy, memberWithId } from './members.ts';
import { Refused } from './refused.ts';
import { noteRemains } from './remains.ts';
import { dropRequestsOf } from './rematch-requests.ts';
import { type InTheWay, writeOnceStopped } from './stopping.ts';
import { topic } from './topics.ts';
import { withdrawLeavers } from './tournaments/stored.ts';

const OF_MEMBER = [
  'absences',
  'tokens',
  'invites',
  'seeks',
  'colleagues',
  'leaveRequests',
  'pollAnswers',
] as const;

const gamesToGiveUp = ({ rooms }: Caller, id: string): InTheWay => ({
  find: (db) => liveGamesOf(db, id),
  stop: (game) =>
    rooms.stop(
      game.id,
      game.isPaired
        ? { result: lossOf(id, game) }
        : { loser: game.whiteId === id ? 'white' : 'black' },
    ),
});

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
  await forfeitBoards(caller, id);
  const games = gamesToGiveUp(caller, id);
  const classId = await writeOnceStopped(store, games, async (db, tell) => {
    const member = await memberWithId(db, id);
    if (!member) return;
    // A class may have been handed to them meanwhile.
    await checkOwnsNoClass(db, id);
    const { classId, name } = member;
    await removeMembers(db, tell, [member]);
    if (!classId) return;
    await db.insertInto('notices').values({ classId, id, name, how }).execute();
    return classId;
  });
  if (classId) await withdrawLeavers(store, classId);
  await caller.clearUp();
  return {};
}

/** From now on they are gone. What takes long to delete is left as remains. */
export async function removeMembers(
  db: Db,
  tell: Tell,
  members: readonly MemberRow[],
): Promise<void> {
  const ids = members.map(({ id }) => id);
  if (ids.length === 0) return;
  for (const { id, classId } of members) {
    tell(topic('tokens', id));
    if (classId) {
      tell(topic('class', classId));
      tell(topic('names'));
    } else
      for (const taught of await classesTaughtBy(db, id))
        tell(topic('teachers', taught.id));
  }
  for (const table of OF_MEMBER)
    await db.deleteFrom(table).where('memberId', 'in', ids).execute();
  await db.deleteFrom('polls').where('teacherId', 'in', ids).execute();
  await dropRequestsOf(db, tell, ids);
  await db.deleteFrom('members').where('id', 'in', ids).execute();
  await noteRemains(db, 'member', ids);
}
