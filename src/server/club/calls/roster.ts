// A class's pupils: their names, their cards and their work.
import { LIMITS } from '../../../club/limits.ts';
import type { Card } from '../../../club/views.ts';
import { LATEST_GAMES } from '../../../learner/habits/habits.ts';
import { isSameName } from '../../../text/names.ts';
import type { Db } from '../../store/tables.ts';
import { classAsOwner, ownClass, ownPupil, pupilsOf } from '../classes.ts';
import { checkFree } from '../games.ts';
import { deleteMember } from '../leaving.ts';
import { addMember, replaceCode } from '../members.ts';
import { isInPlay, recordsIn } from '../records.ts';
import { Refused } from '../refused.ts';
import { topic } from '../topics.ts';
import { withdrawLeavers } from '../tournaments/stored.ts';
import type { Handlers } from './handler.ts';
import { withdraw } from './meeting.ts';

/** Enough to find the latest finished ones behind those left in play. */
const GAMES_LOOKED_AT = 50;

function checkDistinct(names: readonly string[]): void {
  const twice = names.find((name, i) =>
    names.slice(0, i).some((it) => isSameName(it, name)),
  );
  if (twice) throw new Refused('conflict', { kind: 'namesakes', name: twice });
}

async function checkRoomIn(db: Db, classId: string, names: readonly string[]) {
  const all = [
    ...(await pupilsOf(db, classId)).map(({ name }) => name),
    ...names,
  ];
  if (all.length > LIMITS.pupilsPerClass)
    throw new Refused('limit', {
      kind: 'class-full',
      most: LIMITS.pupilsPerClass,
    });
  checkDistinct(all);
}

/** Their card, rating and work are their own, and go with them. */
async function moveOn(db: Db, ids: readonly string[], classId: string) {
  if (ids.length === 0) return;
  await withdraw(db, ...ids);
  await db
    .updateTable('members')
    .set({ classId })
    .where('id', 'in', ids)
    .execute();
}

export const roster: Handlers<
  | 'addPupils'
  | 'movePupils'
  | 'renamePupil'
  | 'removePupil'
  | 'newCards'
  | 'pupilWork'
> = {
  addPupils: ({ classId, names }, { store, me }) =>
    store.write(
      async (db, tell) => {
        await ownClass(db, me.id, classId);
        await checkRoomIn(db, classId, names);
        const cards: Card[] = [];
        for (const name of names)
          cards.push(await addMember(db, name, classId));
        tell(topic('class', classId));
        return { cards };
      },
      [classId],
    ),

  async movePupils({ classId, toClassId, pupilIds }, { store, me }) {
    await store.write(
      async (db, tell) => {
        await classAsOwner(db, me.id, classId);
        await ownClass(db, me.id, toClassId);
        const pupils = (await pupilsOf(db, classId)).filter(({ id }) =>
          pupilIds.includes(id),
        );
        await checkRoomIn(
          db,
          toClassId,
          pupils.map(({ name }) => name),
        );
        const ids = pupils.map(({ id }) => id);
        await checkFree(db, ids);
        await moveOn(db, ids, toClassId);
        for (const pupil of pupils) {
          tell(topic('tokens', pupil.id));
          tell(topic('member', pupil.id));
        }
        tell(topic('class', classId));
        tell(topic('class', toClassId));
      },
      [classId, toClassId, ...pupilIds],
    );
    await withdrawLeavers(store, classId);
    return {};
  },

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
      tell(topic('names'));
      return {};
    }),

  async removePupil({ pupilId }, caller) {
    await ownPupil(caller.store.db, caller.me.id, pupilId);
    return deleteMember(caller, pupilId, 'removed');
  },

  newCards: ({ classId, pupilIds }, { store, me }) =>
    store.write(
      async (db, tell) => {
        await ownClass(db, me.id, classId);
        const cards: Card[] = [];
        for (const { id, name } of await pupilsOf(db, classId)) {
          if (pupilIds.includes(id))
            cards.push({ id, name, code: await replaceCode(db, tell, id) });
        }
        tell(topic('class', classId));
        return { cards };
      },
      [classId, ...pupilIds],
    ),

  async pupilWork({ pupilId }, { store: { db }, me }) {
    const { recordCount } = await ownPupil(db, me.id, pupilId);
    const kinds = ['progress', 'practice', 'mistakes'];
    const logs = await recordsIn(db, pupilId, kinds, [0, recordCount]);
    const games = await db
      .selectFrom('records')
      .select(['store', 'id', 'body'])
      .where('memberId', '=', pupilId)
      .where('store', '=', 'games')
      .orderBy('at', 'desc')
      .limit(GAMES_LOOKED_AT)
      .execute();
    const finished = games.filter((it) => !isInPlay(it));
    return { records: [...logs, ...finished.slice(0, LATEST_GAMES)] };
  },
};
