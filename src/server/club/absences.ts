// Whom the teacher left out of the latest round, and so is likely to be away still.
import type { Db } from '../store/tables.ts';
import { liveGamesIn } from './games.ts';

const SAME_MEETING_MS = 3 * 3_600_000;

const inClass = (db: Db, classId: string) =>
  db.selectFrom('members').select('id').where('classId', '=', classId);

/** Whoever is left out while they finish a game is not away. */
export async function noteAbsences(
  db: Db,
  classId: string,
  present: readonly string[],
  at: number,
): Promise<void> {
  const pupils = inClass(db, classId);
  const live = await liveGamesIn(db, classId).execute();
  const here = [...present, ...live.flatMap((it) => [it.whiteId, it.blackId])];
  const rows = (await pupils.execute())
    .filter(({ id }) => !here.includes(id))
    .map(({ id }) => ({ memberId: id, at }));
  await db.deleteFrom('absences').where('memberId', 'in', pupils).execute();
  if (rows.length > 0) await db.insertInto('absences').values(rows).execute();
}

export async function likelyAbsent(db: Db, classId: string, now: number) {
  const rows = await db
    .selectFrom('absences')
    .select('memberId')
    .where('memberId', 'in', inClass(db, classId))
    .where('at', '>', now - SAME_MEETING_MS)
    .orderBy('memberId')
    .execute();
  return rows.map(({ memberId }) => memberId);
}
