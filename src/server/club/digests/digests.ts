// What the server works out from pupils' records, so that no teacher's call
// reads them all. A digest is derived: it is in no backup, and is made again
// from the records, a page at a time, in the order that they came.

import { MOST_PUSHED } from '../../../club/calls/records.ts';
import { KNOWN_STEPS } from '../../../club/reports/footprints.ts';
import { targetOf } from '../../../records/deletion.ts';
import type { KindName } from '../../../records/kinds.ts';
import { deleteSome } from '../../store/delete-some.ts';
import type { Store, Tell } from '../../store/store.ts';
import type { Db } from '../../store/tables.ts';
import { recordsBetween } from '../records.ts';
import { hashOf } from '../secrets.ts';
import { topic } from '../topics.ts';
import { Unreplayed } from './gists.ts';
import { type Digest, pageOf, type Replays } from './page.ts';
import { reportDigest } from './reports.ts';
import { triesDigest } from './tries.ts';

const DIGESTS: readonly Digest[] = [triesDigest, reportDigest];
const KINDS = [...new Set(DIGESTS.flatMap(({ kinds }) => kinds))];
export const DERIVED = DIGESTS.flatMap(({ tables }) => tables);

/** Count it up when any digest, or the reading of a record, changes. */
const VERSION = 1;
/** Digests of another form are made again. Another course is another form. */
const FORM = `${VERSION}:${hashOf([...KNOWN_STEPS].join()).slice(0, 8)}`;
const NO_FORM = '';

/** No page deletes from these, so a digest need not be able to take one back. */
const LOGS: readonly string[] = [
  'progress',
  'practice',
  'wrongAnswers',
  'hints',
  'choices',
] satisfies KindName[];

/** One write takes in so many, while every move on SQLite waits for it. */
const PAGE = 100;
const CLEARED_AT_ONCE = 500;

/** The pupils whose digests lack something, or are of another form. */
export const behind = (db: Db) =>
  db
    .selectFrom('members')
    .leftJoin('digested', 'digested.memberId', 'members.id')
    .select(['members.id', 'classId', 'recordCount', 'n', 'since', 'form'])
    .where('classId', 'is not', null)
    .where((it) =>
      it.or([
        it('recordCount', '>', it.fn.coalesce('n', it.lit(0))),
        it('form', '!=', FORM),
      ]),
    );

/** Says whether more is left. The pupil's place goes last. */
async function clearSome(db: Db, memberId: string): Promise<boolean> {
  for (const table of DERIVED)
    if (await deleteSome(db, table, { memberId }, CLEARED_AT_ONCE)) return true;
  await db.deleteFrom('digested').where('memberId', '=', memberId).execute();
  return false;
}

/** Takes in a page of a pupil's records, and says whether more are waiting. */
async function addPage(db: Db, tell: Tell, memberId: string, replays: Replays) {
  const pupil = await behind(db)
    .where('members.id', '=', memberId)
    .executeTakeFirst();
  if (!pupil?.classId) return false;
  if ((pupil.form ?? FORM) !== FORM) {
    await clearSome(db, memberId);
    return true;
  }
  const [after, since] = [pupil.n ?? 0, pupil.since ?? pupil.recordCount];
  const n = Math.min(pupil.recordCount, after + PAGE);
  const rows = await recordsBetween(db, memberId, KINDS, [after, n])
    .select(['store', 'id', 'n', 'body'])
    .execute();
  // What was deleted before the digests were begun is not in them.
  const isSpoilt = rows.some(
    (it) =>
      it.store === 'deletions' &&
      it.n > since &&
      LOGS.includes(targetOf(it)[0]),
  );
  const isMore = isSpoilt || n < pupil.recordCount;
  const page = pageOf(rows, !isMore, replays);
  for (const it of DIGESTS) await it.add(db, memberId, page);
  const place = { n, since, form: isSpoilt ? NO_FORM : FORM };
  await db
    .insertInto('digested')
    .values({ memberId, ...place })
    .onConflict((it) => it.column('memberId').doUpdateSet(place))
    .execute();
  if (isSpoilt || !isMore) tell(topic('work', pupil.classId));
  return isMore;
}

async function digest(
  store: Store,
  id: string,
  replays: Replays = new Map(),
): Promise<boolean> {
  try {
    return await store.write(
      (db, tell) => addPage(db, tell, id, replays),
      [id],
    );
  } catch (error) {
    if (!(error instanceof Unreplayed)) throw error;
    await error.replayInto(replays);
    return digest(store, id, replays);
  }
}

async function digestWhile(
  store: Store,
  pupils: readonly { id: string }[],
  goesOn: () => boolean,
): Promise<boolean> {
  for (const { id } of pupils) {
    for (let isMore = true; isMore; ) {
      if (!goesOn()) return false;
      isMore = await digest(store, id);
    }
  }
  return true;
}

/** After a push's own write, so that a pupil who was up to date stays so. */
export async function digestPushed(store: Store, id: string): Promise<void> {
  let pages = MOST_PUSHED / PAGE + 1;
  await digestWhile(store, [{ id }], () => pages-- > 0);
}

/** After a migration or a restore there is everything to do, and otherwise little. */
export async function digestAll(store: Store, goesOn: () => boolean) {
  await digestWhile(store, await behind(store.db).execute(), goesOn);
}

const PATIENCE_MS = 400;

/**
 * For a call that is about to read a class's digests. False if they are still
 * being made; the class's teachers are then told as each pupil's is done.
 */
export async function isDigested(store: Store, classId: string) {
  const pupils = await behind(store.db)
    .where('classId', '=', classId)
    .execute();
  const until = performance.now() + PATIENCE_MS;
  return digestWhile(store, pupils, () => performance.now() < until);
}
