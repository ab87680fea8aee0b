// Setting work for a class, and handing it to those who have it.
import type { HomeworkAnswers } from '../../../club/calls/homework.ts';
import {
  exercisesIn,
  isSetTo,
  type Material,
} from '../../../club/homework/homework.ts';
import { editionOf } from '../../../teach/edition.ts';
import { askedIn } from '../../../teach/names.ts';
import type { OwnSet } from '../../../teach/set.ts';
import { rowOfAssignment } from '../../store/assignments.ts';
import type { Db, HomeworkRow, MemberRow } from '../../store/tables.ts';
import { ownClass, pupilsOf } from '../classes.ts';
import {
  checkRoom,
  homeworkOf,
  homeworkWithId,
  listedIn,
  noSuchHomework,
  ownHomework,
  wholeOf,
} from '../homework.ts';
import { Refused } from '../refused.ts';
import { hashOf } from '../secrets.ts';
import { topic } from '../topics.ts';
import type { Handlers } from './handler.ts';

function copyOf({ title, items }: OwnSet) {
  const set = { title, items };
  const exercises = exercisesIn({ kind: 'set', id: '', set });
  if (exercises.length === 0)
    throw new Refused('invalid', { kind: 'nothing-to-solve' });
  const body = JSON.stringify(set);
  return {
    // PostgreSQL's text holds neither NUL nor half a character.
    title: title.replace(/[\0\p{Cs}]/gu, ''),
    body,
    bytes: Buffer.byteLength(body),
    edition: editionOf(set),
    exercises: JSON.stringify(exercises),
  };
}

/** Anyone who is not in the class, or is no longer, is left out. */
async function chosen(db: Db, classId: string, ids: readonly string[] | null) {
  if (!ids) return null;
  const pupils = (await pupilsOf(db, classId)).map(({ id }) => id);
  const known = pupils.filter((id) => ids.includes(id));
  if (known.length === 0)
    throw new Refused('invalid', { kind: 'nobody-chosen' });
  return JSON.stringify(known.sort());
}

/** Work that starts afresh is never the same as what came before. */
async function twinOf(db: Db, row: HomeworkRow) {
  const { classId, kind, materialId, edition, pupilIds, due, countsFrom } = row;
  if (countsFrom !== 0) return undefined;
  const same = {
    classId,
    kind,
    materialId,
    edition,
    pupilIds,
    due,
    countsFrom,
  };
  return db
    .selectFrom('homework')
    .select('id')
    .where((it) => it.and(same))
    .executeTakeFirst();
}

async function pupilsHomework(db: Db, pupil: MemberRow, id: string) {
  const found = await homeworkWithId(db, id);
  if (found?.classId !== pupil.classId || !isSetTo(found, pupil.id))
    throw noSuchHomework();
  return found;
}

/** Positions that are only shown are the teacher's slides. */
const toSolve = (it: Material): Material =>
  it.kind === 'set'
    ? { ...it, set: { ...it.set, items: askedIn(it.set) } }
    : it;

export const homework: Handlers<keyof HomeworkAnswers> = {
  setHomework: (asked, { store, me, now }) =>
    store.write(async (db, tell) => {
      const { classId, homeworkId: id, material, due } = asked;
      await ownClass(db, me.id, classId);
      const before = await homeworkWithId(db, id);
      if (before && before.classId !== classId) throw noSuchHomework();
      const setAt = before?.setAt ?? now;
      const own = { id, classId, setAt };
      const row: HomeworkRow = {
        ...rowOfAssignment({ kind: 'lesson', id: material.id }, own),
        ...(material.kind === 'set' && copyOf(material.set)),
        kind: material.kind,
        due,
        pupilIds: await chosen(db, classId, asked.pupilIds),
        countsFrom: asked.countsEarlier ? 0 : setAt,
      };
      const twin = !before && (await twinOf(db, row));
      if (twin) return { homeworkId: twin.id };
      await db.deleteFrom('homework').where('id', '=', id).execute();
      await db.insertInto('homework').values(row).execute();
      await checkRoom(db, classId);
      tell(topic('class', classId));
      return { homeworkId: id };
    }),

  changeHomework: (asked, { store, me }) =>
    store.write(async (db, tell) => {
      const { homeworkId, set, pupilIds, due, countsEarlier } = asked;
      const before = await ownHomework(db, me.id, homeworkId);
      const { classId, material, setAt } = before;
      if (set && material.kind !== 'set')
        throw new Refused('invalid', { kind: 'unusable', field: 'set' });
      await db
        .updateTable('homework')
        .set({
          ...(set && copyOf(set)),
          ...(pupilIds !== undefined && {
            pupilIds: await chosen(db, classId, pupilIds),
          }),
          due: due === undefined ? before.due : due,
          countsFrom: (countsEarlier ?? before.countsFrom === 0) ? 0 : setAt,
        })
        .where('id', '=', homeworkId)
        .execute();
      await checkRoom(db, classId);
      tell(topic('class', classId));
      return {};
    }),

  removeHomework: ({ homeworkId }, { store, me }) =>
    store.write(async (db, tell) => {
      const { classId } = await ownHomework(db, me.id, homeworkId);
      await db.deleteFrom('homework').where('id', '=', homeworkId).execute();
      tell(topic('class', classId));
      return {};
    }),

  async classHomework({ classId }, { store: { db }, me }) {
    await ownClass(db, me.id, classId);
    return { homework: await listedIn(db, classId) };
  },

  async myHomework(asked, { store: { db }, me, now }) {
    const all = me.classId ? await homeworkOf(db, me.classId, me.id) : [];
    const homework = all.map(({ pupilIds: _, ...own }) => own);
    const stamp = hashOf(JSON.stringify(homework));
    const answer = { isPupil: !!me.classId, now, stamp };
    return stamp === asked.stamp ? answer : { ...answer, homework };
  },

  async homework({ homeworkId }, { store: { db }, me }) {
    const listed = me.classId
      ? await pupilsHomework(db, me, homeworkId)
      : await ownHomework(db, me.id, homeworkId);
    const { classId, material } = listed;
    const edition = material.kind === 'set' ? material.edition : '';
    const whole = { ...(await wholeOf(db, listed)), classId, edition };
    return me.classId
      ? { ...whole, material: toSolve(whole.material), pupilIds: [me.id] }
      : whole;
  },
};
