// A class's teachers: inviting them, removing them, and handing the class over.

import type { TeacherAnswers } from '../../../club/calls/teachers.ts';
import { LIMITS, TEACHER_INVITE_DAYS } from '../../../club/limits.ts';
import { DAY_MS } from '../../../learner/schedule/cards.ts';
import type { Tell } from '../../store/store.ts';
import type { Db, Tables } from '../../store/tables.ts';
import { checkRoomForClass, classAsOwner, ownClass } from '../classes.ts';
import { classesTaughtBy } from '../members.ts';
import { Refused } from '../refused.ts';
import { hashOfCode, newCode } from '../secrets.ts';
import { topic } from '../topics.ts';
import type { Caller, Handlers } from './handler.ts';

type Colleague = Tables['colleagues'];

const SPENT = { kind: 'no-such-teacher-invitation' } as const;

const colleaguesIn = (db: Db, classId: string) =>
  db
    .selectFrom('colleagues')
    .innerJoin('members', 'members.id', 'memberId')
    .select(['id', 'name'])
    .where('colleagues.classId', '=', classId)
    .orderBy('name')
    .execute();

const endInvite = (db: Db, classId: string) =>
  db.deleteFrom('teacherInvites').where('classId', '=', classId).execute();

/** Their open sockets learn which classes are theirs. */
function tellOf({ classId, memberId }: Colleague, tell: Tell): void {
  tell(topic('tokens', memberId));
  tell(topic('member', memberId));
  tell(topic('teachers', classId));
}

async function addColleague(db: Db, tell: Tell, colleague: Colleague) {
  await db.insertInto('colleagues').values(colleague).execute();
  tellOf(colleague, tell);
}

async function dropColleague(db: Db, tell: Tell, colleague: Colleague) {
  const found = await db
    .deleteFrom('colleagues')
    .where((it) => it.and(colleague))
    .returningAll()
    .executeTakeFirst();
  if (!found) throw new Refused('conflict', { kind: 'no-such-colleague' });
  tellOf(colleague, tell);
}

async function invitedTo(db: Db, code: string, { me, now }: Caller) {
  const found = await db
    .selectFrom('teacherInvites')
    .innerJoin('classes', 'classes.id', 'teacherInvites.classId')
    .innerJoin('members', 'members.id', 'teacherId')
    .select(['classes.id', 'classes.name', 'members.name as owner'])
    .where('teacherInvites.codeHash', '=', hashOfCode(code))
    .where('endsAt', '>', now)
    .executeTakeFirst();
  const taught = await classesTaughtBy(db, me.id);
  return (
    found && { ...found, isTeacher: taught.some(({ id }) => id === found.id) }
  );
}

function checkGrownUp({ me }: Caller): void {
  if (me.classId) throw new Refused('forbidden', { kind: 'pupil-teaches' });
}

async function checkRoomForTeacher(db: Db, classId: string): Promise<void> {
  const most = LIMITS.teachersPerClass;
  if ((await colleaguesIn(db, classId)).length + 1 >= most)
    throw new Refused('limit', { kind: 'too-many-teachers', most });
}

export const teachers: Handlers<
  Exclude<keyof TeacherAnswers, 'renameClass' | 'movePupils'>
> = {
  async teachers({ classId }, { store: { db }, me, now }) {
    const { teacherId } = await ownClass(db, me.id, classId);
    const owner = await db
      .selectFrom('members')
      .select(['id', 'name'])
      .where('id', '=', teacherId)
      .executeTakeFirstOrThrow();
    const invite = await db
      .selectFrom('teacherInvites')
      .select('endsAt')
      .where('classId', '=', classId)
      .where('endsAt', '>', now)
      .executeTakeFirst();
    const colleagues = await colleaguesIn(db, classId);
    return { owner, colleagues, inviteEndsAt: invite?.endsAt ?? null };
  },

  inviteTeacher: ({ classId }, { store, me, now }) =>
    store.write(async (db, tell) => {
      await classAsOwner(db, me.id, classId);
      await checkRoomForTeacher(db, classId);
      await endInvite(db, classId);
      const code = newCode('colleague');
      const endsAt = now + TEACHER_INVITE_DAYS * DAY_MS;
      await db
        .insertInto('teacherInvites')
        .values({ classId, codeHash: hashOfCode(code), endsAt })
        .execute();
      tell(topic('teachers', classId));
      return { code, endsAt };
    }),

  uninviteTeacher: ({ classId }, { store, me }) =>
    store.write(async (db, tell) => {
      await classAsOwner(db, me.id, classId);
      await endInvite(db, classId);
      tell(topic('teachers', classId));
      return {};
    }),

  readTeacherInvite({ code }, caller) {
    checkGrownUp(caller);
    return caller.guess(() => invitedTo(caller.store.db, code, caller), SPENT);
  },

  acceptTeacherInvite({ code }, caller) {
    const { store, me, guess } = caller;
    checkGrownUp(caller);
    const accept = () =>
      store.write(async (db, tell) => {
        const invite = await invitedTo(db, code, caller);
        if (!invite) return undefined;
        const { id: classId, isTeacher } = invite;
        // An owner who tries their own link does not use it up.
        if (isTeacher) return { classId };
        await checkRoomForClass(db, me.id);
        await endInvite(db, classId);
        await addColleague(db, tell, { classId, memberId: me.id });
        return { classId };
      });
    return guess(accept, SPENT);
  },

  removeTeacher: ({ classId, teacherId }, { store, me }) =>
    store.write(async (db, tell) => {
      await classAsOwner(db, me.id, classId);
      await dropColleague(db, tell, { classId, memberId: teacherId });
      return {};
    }),

  leaveClass: ({ classId }, { store, me }) =>
    store.write(async (db, tell) => {
      const { teacherId, name } = await ownClass(db, me.id, classId);
      if (teacherId === me.id)
        throw new Refused('conflict', { kind: 'still-teaching', name });
      await dropColleague(db, tell, { classId, memberId: me.id });
      return {};
    }),

  handOverClass: ({ classId, teacherId }, { store, me }) =>
    store.write(async (db, tell) => {
      await classAsOwner(db, me.id, classId);
      await dropColleague(db, tell, { classId, memberId: teacherId });
      await addColleague(db, tell, { classId, memberId: me.id });
      // Who may come in is now for the new owner to say.
      await endInvite(db, classId);
      await db
        .updateTable('classes')
        .set({ teacherId })
        .where('id', '=', classId)
        .execute();
      return {};
    }),
};
