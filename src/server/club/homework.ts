// Homework in the database. Only `wholeOf` reads a set's items.
import {
  exercisesIn,
  type Homework,
  type Itemised,
  type Listed,
} from '../../club/homework/homework.ts';
import { LIMITS } from '../../club/limits.ts';
import type { Tell } from '../store/store.ts';
import type { Db, HomeworkRow } from '../store/tables.ts';
import { ownClass } from './classes.ts';
import { Refused } from './refused.ts';
import { topic } from './topics.ts';

const LISTED = [
  'id',
  'classId',
  'kind',
  'materialId',
  'title',
  'edition',
  'pupilIds',
  'due',
  'countsFrom',
  'setAt',
] as const;

type ListedRow = Pick<HomeworkRow, (typeof LISTED)[number]>;

export const noSuchHomework = () =>
  new Refused('missing', { kind: 'no-such-homework' });

function listedOf(row: ListedRow): Listed {
  const { kind, materialId: id, title, edition, due, countsFrom, setAt } = row;
  return {
    id: row.id,
    due,
    countsFrom,
    setAt,
    material: kind === 'set' ? { kind, id, title, edition } : { kind, id },
    pupilIds: JSON.parse(row.pupilIds ?? 'null'),
  };
}

function itemisedOf(row: ListedRow & { exercises: string }): Itemised {
  const listed = listedOf(row);
  const { material } = listed;
  const exercises =
    material.kind === 'set' ? JSON.parse(row.exercises) : exercisesIn(material);
  return { ...listed, exercises };
}

/** Finds an id in a list that is kept as JSON. */
const naming = (id: string) => `%"${id}"%`;

const inClass = (db: Db, classId: string) =>
  db
    .selectFrom('homework')
    .select(LISTED)
    .where('classId', '=', classId)
    .orderBy('setAt')
    .orderBy('id');

/** The oldest first. */
export const listedIn = async (db: Db, classId: string): Promise<Listed[]> =>
  (await inClass(db, classId).execute()).map(listedOf);

/** The oldest first: all the class's, or what one of its pupils has. */
export async function homeworkOf(
  db: Db,
  classId: string,
  pupilId?: string,
): Promise<Itemised[]> {
  const all = inClass(db, classId).select('exercises');
  const wanted = pupilId
    ? all.where((it) =>
        it('pupilIds', 'is', null).or('pupilIds', 'like', naming(pupilId)),
      )
    : all;
  return (await wanted.execute()).map(itemisedOf);
}

/** Without a set's items, and for whoever asks. */
export async function homeworkWithId(db: Db, id: string) {
  const row = await db
    .selectFrom('homework')
    .select([...LISTED, 'exercises'])
    .where('id', '=', id)
    .executeTakeFirst();
  return row && { ...itemisedOf(row), classId: row.classId };
}

/** The guard of a teacher's call. A stranger is not told whether it exists. */
export async function ownHomework(db: Db, teacherId: string, id: string) {
  const homework = await homeworkWithId(db, id);
  if (!homework) throw noSuchHomework();
  await ownClass(db, teacherId, homework.classId).catch((error: unknown) => {
    throw error instanceof Refused ? noSuchHomework() : error;
  });
  return homework;
}

export async function wholeOf(db: Db, listed: Listed): Promise<Homework> {
  const { id, material, pupilIds, due, countsFrom, setAt } = listed;
  const terms = { id, pupilIds, due, countsFrom, setAt };
  if (material.kind !== 'set') return { ...terms, material };
  const row = await db
    .selectFrom('homework')
    .select('body')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row?.body) throw noSuchHomework();
  const set = JSON.parse(row.body);
  return { ...terms, material: { kind: 'set', id: material.id, set } };
}

/** In any class that they were ever in. What was theirs alone is then nobody's. */
export async function excusePupil(db: Db, tell: Tell, pupilId: string) {
  const rows = await db
    .selectFrom('homework')
    .select(LISTED)
    .where('pupilIds', 'like', naming(pupilId))
    .execute();
  for (const row of rows) {
    const { id, pupilIds } = listedOf(row);
    tell(topic('teachers', row.classId));
    const others = pupilIds?.filter((it) => it !== pupilId);
    await db
      .updateTable('homework')
      .set({ pupilIds: JSON.stringify(others) })
      .where('id', '=', id)
      .execute();
  }
}

/** After a row has been written, so that a refusal undoes the write. */
export async function checkRoom(db: Db, classId: string): Promise<void> {
  const rows = await db
    .selectFrom('homework')
    .select('bytes')
    .where('classId', '=', classId)
    .execute();
  const bytes = rows.reduce((sum, it) => sum + it.bytes, 0);
  if (rows.length > LIMITS.homeworkPerClass || bytes > LIMITS.homeworkBytes)
    throw new Refused('limit', { kind: 'homework-full' });
}
