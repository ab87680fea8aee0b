// A teacher's class: making it, seeing it, setting it work and deleting it.

import type { Db } from '../../store/tables.ts';
import { likelyAbsent } from '../absences.ts';
import { assignmentsOf, replaceAssignments } from '../assignments.ts';
import {
  checkRoomForClass,
  classAsOwner,
  ladderOf,
  ownClass,
  pupilsOf,
} from '../classes.ts';
import { headerOf, liveGamesIn } from '../games.ts';
import { removeMembers } from '../leaving.ts';
import { viewOf } from '../members.ts';
import { Refused } from '../refused.ts';
import { noteRemains } from '../remains.ts';
import { newId } from '../secrets.ts';
import { type InTheWay, writeOnceStopped } from '../stopping.ts';
import { isTeacherKey } from '../teacher-key.ts';
import { topic } from '../topics.ts';
import type { Handlers } from './handler.ts';
import { departuresFrom } from './leaving.ts';

const OF_CLASS = [
  'polls',
  'pollAnswers',
  'colleagues',
  'teacherInvites',
  'notices',
] as const;

async function dropClass(db: Db, classId: string): Promise<void> {
  for (const table of OF_CLASS)
    await db.deleteFrom(table).where('classId', '=', classId).execute();
  await db.deleteFrom('classes').where('id', '=', classId).execute();
  await noteRemains(db, 'class', [classId]);
}

export const classes: Handlers<
  'makeClass' | 'renameClass' | 'classroom' | 'deleteClass' | 'assign'
> = {
  async makeClass({ key, name }, { store, me, guess }) {
    if (me.classId)
      throw new Refused('forbidden', { kind: 'pupil-makes-class' });
    await guess(() => isTeacherKey(store.db, key), {
      kind: 'wrong-teacher-key',
    });
    return store.write(async (db, tell) => {
      await checkRoomForClass(db, me.id);
      const id = newId();
      await db
        .insertInto('classes')
        .values({ id, name, teacherId: me.id, assignments: '[]', term: 1 })
        .execute();
      // So that the teacher's open sockets learn of the class.
      tell(topic('tokens', me.id));
      return { classId: id };
    });
  },

  renameClass: ({ classId, name }, { store, me }) =>
    store.write(async (db, tell) => {
      await ownClass(db, me.id, classId);
      await db
        .updateTable('classes')
        .set({ name })
        .where('id', '=', classId)
        .execute();
      tell(topic('class', classId));
      return {};
    }),

  async classroom({ classId, latestRounds }, { store: { db }, me, now }) {
    const { id, name, term } = await ownClass(db, me.id, classId);
    const { rounds, standings } = await ladderOf(db, { id, term });
    const pupils = await pupilsOf(db, id);
    const tokens = await db
      .selectFrom('tokens')
      .innerJoin('members', 'members.id', 'tokens.memberId')
      .select('memberId')
      .where('classId', '=', id)
      .execute();
    return {
      id,
      name,
      rounds: rounds.slice(-(latestRounds ?? Infinity)),
      roundCount: rounds.length,
      assignments: await assignmentsOf(db, id),
      pupils: pupils.map((it) => ({
        ...viewOf(it),
        isSignedIn: tokens.some(({ memberId }) => memberId === it.id),
      })),
      ...(await departuresFrom(db, id)),
      absent: await likelyAbsent(db, id, now),
      live: (await liveGamesIn(db, id).execute()).map(headerOf),
      standings,
    };
  },

  async deleteClass({ classId }, { store, rooms, me, clearUp }) {
    await classAsOwner(store.db, me.id, classId);
    const games: InTheWay = {
      find: (db) => liveGamesIn(db, classId).execute(),
      stop: ({ id }) => rooms.stop(id),
    };
    await writeOnceStopped(store, games, async (db, tell) => {
      await removeMembers(db, tell, await pupilsOf(db, classId));
      await dropClass(db, classId);
      // Its other teachers' pages.
      tell(topic('class', classId));
    });
    await clearUp();
    return {};
  },

  assign: ({ classId, assignments }, { store, me, now }) =>
    store.write(async (db, tell) => {
      await ownClass(db, me.id, classId);
      await replaceAssignments(db, classId, assignments, now);
      tell(topic('class', classId));
      return {};
    }),
};
