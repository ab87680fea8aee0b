// A pupil asks to be deleted, a teacher answers, and is told who has gone.
import {
  type LeavingAnswers,
  MOST_NOTICES,
} from '../../../club/calls/leaving.ts';
import type { Db } from '../../store/tables.ts';
import { ownClass, ownPupil } from '../classes.ts';
import { deleteMember } from '../leaving.ts';
import { taughtBy } from '../members.ts';
import { Refused } from '../refused.ts';
import { topic } from '../topics.ts';
import type { Handlers } from './handler.ts';

export async function leavingOf(db: Db, memberId: string) {
  const request = await db
    .selectFrom('leaveRequests')
    .select('state')
    .where('memberId', '=', memberId)
    .executeTakeFirst();
  return request?.state ?? null;
}

/** A request follows its pupil into another class. */
const leavers = (db: Db) =>
  db
    .selectFrom('leaveRequests')
    .innerJoin('members', 'members.id', 'leaveRequests.memberId')
    .where('state', '=', 'asked');

export const departuresFrom = async (db: Db, classId: string) => ({
  leavers: await leavers(db)
    .select(['id', 'name'])
    .where('classId', '=', classId)
    .orderBy('name')
    .execute(),
  notices: await db
    .selectFrom('notices')
    .select(['id', 'name', 'how'])
    .where('classId', '=', classId)
    .orderBy('name')
    .limit(MOST_NOTICES)
    .execute(),
});

export async function classesWithDepartures(db: Db, teacherId: string) {
  const rows = await taughtBy(db, teacherId)
    .select('id')
    .where((it) =>
      it('id', 'in', db.selectFrom('notices').select('classId')).or(
        'id',
        'in',
        leavers(db).select('classId'),
      ),
    )
    .execute();
  return rows.map(({ id }) => id);
}

export const leaving: Handlers<keyof LeavingAnswers> = {
  async askToLeave({ isAsking }, { store, me: { id: memberId, classId } }) {
    if (!classId) throw new Refused('forbidden', { kind: 'not-a-pupil' });
    return store.write(async (db, tell) => {
      await db
        .deleteFrom('leaveRequests')
        .where('memberId', '=', memberId)
        .execute();
      if (isAsking)
        await db
          .insertInto('leaveRequests')
          .values({ memberId, state: 'asked' })
          .execute();
      tell(topic('teachers', classId));
      tell(topic('member', memberId));
      return {};
    });
  },

  async confirmLeaving({ pupilId }, caller) {
    const { db } = caller.store;
    await ownPupil(db, caller.me.id, pupilId);
    if ((await leavingOf(db, pupilId)) !== 'asked')
      throw new Refused('conflict', { kind: 'not-leaving' });
    return deleteMember(caller, pupilId, 'removed');
  },

  declineLeaving: ({ pupilId }, { store, me }) =>
    store.write(async (db, tell) => {
      const { classId } = await ownPupil(db, me.id, pupilId);
      await db
        .updateTable('leaveRequests')
        .set({ state: 'declined' })
        .where('memberId', '=', pupilId)
        .execute();
      tell(topic('teachers', classId));
      tell(topic('member', pupilId));
      return {};
    }),

  /** By id, so that one which has just come is not dismissed unread. */
  dismissNotices: ({ classId, pupilIds }, { store, me }) =>
    store.write(async (db, tell) => {
      await ownClass(db, me.id, classId);
      for (const id of pupilIds)
        await db
          .deleteFrom('notices')
          .where((it) => it.and({ classId, id }))
          .execute();
      tell(topic('teachers', classId));
      return {};
    }),
};
