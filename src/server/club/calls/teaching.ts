// A teacher's class: its roster, cards and assignments.
import { LIMITS } from '../../../club/limits.ts';
import { standingsOf } from '../../../club/standings.ts';
import type { Card } from '../../../club/views.ts';
import { LATEST_GAMES } from '../../../course/habits/habits.ts';
import { isSameName } from '../../../course/learner.ts';
import type { Db } from '../../store/tables.ts';
import { ownClass, ownPupil, pupilsOf, roundsOf } from '../classes.ts';
import { headerOf, liveGames } from '../games.ts';
import {
  addMember,
  classesTaughtBy,
  removeMember,
  replaceCode,
  resignAll,
  viewOf,
} from '../members.ts';
import { Refused } from '../refused.ts';
import { newId } from '../secrets.ts';
import { isTeacherKey } from '../teacher-key.ts';
import { topic } from '../topics.ts';
import type { Handlers } from './handler.ts';

function checkDistinct(names: readonly string[]): void {
  const twice = names.find((name, i) =>
    names.slice(0, i).some((it) => isSameName(it, name)),
  );
  if (twice)
    throw new Refused(
      'conflict',
      `Two pupils would be called ${twice}. Add an initial to one.`,
    );
}

const liveIn = (db: Db, classId: string) =>
  liveGames(db).where('games.classId', '=', classId).execute();

async function dropClass(db: Db, classId: string): Promise<void> {
  const own = (table: 'games' | 'rounds') =>
    db.selectFrom(table).select('id').where('classId', '=', classId);
  await db.deleteFrom('steps').where('gameId', 'in', own('games')).execute();
  await db.deleteFrom('boards').where('roundId', 'in', own('rounds')).execute();
  await db.deleteFrom('games').where('classId', '=', classId).execute();
  await db.deleteFrom('rounds').where('classId', '=', classId).execute();
  await db.deleteFrom('classes').where('id', '=', classId).execute();
}

export const classes: Handlers<
  'makeClass' | 'classroom' | 'deleteClass' | 'assign'
> = {
  async makeClass({ key, name }, { store, me, guess }) {
    if (me.classId)
      throw new Refused('forbidden', 'A pupil cannot make a class.');
    await guess(
      () => isTeacherKey(store.db, key),
      'That is not the teacher key. Whoever runs this club can get a new one with “adoube teacher-key”.',
    );
    return store.write(async (db, tell) => {
      if ((await classesTaughtBy(db, me.id)).length >= LIMITS.classesPerTeacher)
        throw new Refused(
          'limit',
          `A teacher may have ${LIMITS.classesPerTeacher} classes.`,
        );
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

  async classroom({ classId }, { store: { db }, me }) {
    const { id, name, term, assignments } = await ownClass(db, me.id, classId);
    const [pupils, rounds] = [
      await pupilsOf(db, id),
      await roundsOf(db, id, term),
    ];
    const tokens = await db
      .selectFrom('tokens')
      .innerJoin('members', 'members.id', 'tokens.memberId')
      .select('memberId')
      .where('classId', '=', id)
      .execute();
    return {
      ...{ id, name, rounds },
      assignments: JSON.parse(assignments),
      pupils: pupils.map((it) => ({
        ...viewOf(it),
        isSignedIn: tokens.some(({ memberId }) => memberId === it.id),
      })),
      live: (await liveIn(db, id)).map(headerOf),
      standings: standingsOf(pupils, rounds),
    };
  },

  async deleteClass({ classId }, { store, rooms, me }) {
    await ownClass(store.db, me.id, classId);
    for (const { id } of await liveIn(store.db, classId)) await rooms.stop(id);
    return store.write(async (db, tell) => {
      await dropClass(db, classId);
      for (const pupil of await pupilsOf(db, classId))
        await removeMember(db, tell, pupil);
      return {};
    });
  },

  assign: ({ classId, assignments }, { store, me }) =>
    store.write(async (db, tell) => {
      await ownClass(db, me.id, classId);
      await db
        .updateTable('classes')
        .set({ assignments: JSON.stringify(assignments) })
        .where('id', '=', classId)
        .execute();
      tell(topic('class', classId));
      return {};
    }),
};

export const roster: Handlers<
  'addPupils' | 'renamePupil' | 'removePupil' | 'newCards' | 'pupilWork'
> = {
  addPupils: ({ classId, names }, { store, me }) =>
    store.write(async (db, tell) => {
      await ownClass(db, me.id, classId);
      const all = [
        ...(await pupilsOf(db, classId)).map(({ name }) => name),
        ...names,
      ];
      if (all.length > LIMITS.pupilsPerClass)
        throw new Refused(
          'limit',
          `A class may have ${LIMITS.pupilsPerClass} pupils.`,
        );
      checkDistinct(all);
      const cards: Card[] = [];
      for (const name of names) cards.push(await addMember(db, name, classId));
      tell(topic('class', classId));
      return { cards };
    }),

  renamePupil: ({ pupilId, name }, { store, me }) =>
    store.write(async (db, tell) => {
      const { classId } = await ownPupil(db, me.id, pupilId);
      const others = (await pupilsOf(db, classId)).filter(
        ({ id }) => id !== pupilId,
      );
      checkDistinct([...others.map((it) => it.name), name]);
      await db
        .updateTable('members')
        .set({ name })
        .where('id', '=', pupilId)
        .execute();
      tell(topic('class', classId));
      return {};
    }),

  async removePupil({ pupilId }, { store, rooms, me }) {
    const pupil = await ownPupil(store.db, me.id, pupilId);
    await resignAll(store.db, rooms, pupilId);
    await store.write((db, tell) => removeMember(db, tell, pupil));
    return {};
  },

  newCards: ({ classId, pupilIds }, { store, me }) =>
    store.write(async (db, tell) => {
      await ownClass(db, me.id, classId);
      const cards: Card[] = [];
      for (const { id, name } of await pupilsOf(db, classId)) {
        if (pupilIds.includes(id))
          cards.push({ id, name, code: await replaceCode(db, tell, id) });
      }
      tell(topic('class', classId));
      return { cards };
    }),

  async pupilWork({ pupilId }, { store: { db }, me }) {
    await ownPupil(db, me.id, pupilId);
    const own = db
      .selectFrom('records')
      .select(['store', 'id', 'body'])
      .where('memberId', '=', pupilId);
    const logs = await own
      .where('store', 'in', ['progress', 'practice', 'mistakes'])
      .execute();
    const games = await own
      .where('store', '=', 'games')
      .orderBy('at', 'desc')
      .limit(LATEST_GAMES)
      .execute();
    return { records: [...logs, ...games] };
  },
};
