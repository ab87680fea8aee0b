// Homework as protocol 1 knows it: lessons and themes, and no more about them.
import { isSetTo, type Listed } from '../../club/homework/homework.ts';
import { LIMITS } from '../../club/limits.ts';
import type { Assignment } from '../../club/views.ts';
import { distinct, rowOfAssignment } from '../store/assignments.ts';
import type { Db } from '../store/tables.ts';
import { checkRoom, listedIn } from './homework.ts';
import { newId } from './secrets.ts';

const assignmentsIn = (all: readonly Listed[]): Assignment[] =>
  distinct(all.flatMap(({ material: it }) => (it.kind === 'set' ? [] : it)));

/** All that `assign` could have set, and so all that it may take away. */
const plainIn = async (db: Db, classId: string) =>
  (await listedIn(db, classId))
    .filter(({ material }) => material.kind !== 'set')
    .filter((it) => !it.pupilIds && !it.due && it.countsFrom === 0)
    .slice(-LIMITS.assignmentsPerClass);

export const assignmentsOf = async (db: Db, classId: string) =>
  assignmentsIn(await plainIn(db, classId));

export const assignedTo = async (db: Db, classId: string, pupilId: string) =>
  assignmentsIn(
    (await listedIn(db, classId)).filter((it) => isSetTo(it, pupilId)),
  );

/** One that stays keeps its id. */
export async function replaceAssignments(
  db: Db,
  classId: string,
  assignments: readonly Assignment[],
  now: number,
): Promise<void> {
  const before = await plainIn(db, classId);
  for (const { id } of before)
    await db.deleteFrom('homework').where('id', '=', id).execute();
  let setAt = 0;
  for (const it of distinct(assignments)) {
    const kept = before.find(
      ({ material }) => material.kind === it.kind && material.id === it.id,
    );
    // The list is read back in the order of these.
    setAt = Math.max(kept?.setAt ?? now, setAt + 1);
    const own = { id: kept?.id ?? newId(), classId, setAt };
    await db.insertInto('homework').values(rowOfAssignment(it, own)).execute();
  }
  await checkRoom(db, classId);
}
