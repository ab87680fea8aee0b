// Reading the index of tries, a pupil at a time.
import { type Result, resultIn } from '../../../club/grid/grid.ts';
import { cellOf, type Deed, isSuccess } from '../../../club/grid/tries.ts';
import {
  badgesIn,
  type Itemised,
  isSetTo,
} from '../../../club/homework/homework.ts';
import { type Named, PUZZLES_ASSIGNED } from '../../../club/views.ts';
import type { Db } from '../../store/tables.ts';
import { pause } from '../../store/turns.ts';
import { pupilsOf } from '../classes.ts';
import { deedsOf } from './tries.ts';

export type Counted = Pick<
  Itemised,
  'material' | 'exercises' | 'pupilIds' | 'countsFrom'
>;

const THEME_PAGE = 40;
/** No call reads more of one pupil's tries at a theme. */
const MOST_THEME_TRIES = 2000;
/** On the way to ten. Any more are left out. */
const MOST_MISSED = 20;

/** The puzzles that a pupil met, until the tenth that they solved. */
async function puzzlesOf(db: Db, memberId: string, work: Counted) {
  const met = new Set<string>();
  const solved = new Set<string>();
  const hasRoom = () => met.size - solved.size < MOST_MISSED;
  for (let offset = 0; offset < MOST_THEME_TRIES; offset += THEME_PAGE) {
    const rows = await db
      .selectFrom('themeTries')
      .select(['exercise', 'solved'])
      .where((it) => it.and({ memberId, theme: work.material.id }))
      .where('at', '>=', work.countsFrom)
      .orderBy('at')
      .orderBy('exercise')
      .limit(THEME_PAGE)
      .offset(offset)
      .execute();
    for (const row of rows) {
      if (row.solved || hasRoom()) met.add(row.exercise);
      if (row.solved) solved.add(row.exercise);
      if (solved.size === PUZZLES_ASSIGNED) return [...met];
    }
    if (rows.length < THEME_PAGE) break;
    await pause();
  }
  return [...met];
}

export const isOfTheme = ({ material }: Counted) => material.kind === 'puzzles';

export const lengthOf = (work: Counted): number =>
  isOfTheme(work) ? PUZZLES_ASSIGNED : work.exercises.length;

const exercisesOf = (db: Db, pupilId: string, work: Counted) =>
  isOfTheme(work) ? puzzlesOf(db, pupilId, work) : work.exercises;

export const counting = (work: Counted, deeds: readonly Deed[] = []) =>
  deeds.filter(({ at }) => at >= work.countsFrom);

const badgeIn = (work: Counted, all: Map<string, Deed[]>) =>
  badgesIn(work.material).some((it) =>
    counting(work, all.get(it)).some(isSuccess),
  ) && { hasBadge: true };

export interface Row extends Named {
  readonly hasBadge?: boolean;
  readonly exercises: readonly string[];
  /** For each of those, the deeds that count. */
  readonly deeds: readonly (readonly Deed[])[];
}

/** A row for each pupil who has the work. */
export async function rowsOf(db: Db, work: Counted & { classId: string }) {
  const rows: Row[] = [];
  for (const { id, name } of await pupilsOf(db, work.classId)) {
    if (!isSetTo(work, id)) continue;
    const exercises = await exercisesOf(db, id, work);
    const all = await deedsOf(db, id, [
      ...exercises,
      ...badgesIn(work.material),
    ]);
    const deeds = exercises.map((it) => counting(work, all.get(it)));
    rows.push({ id, name, exercises, deeds, ...badgeIn(work, all) });
    // Other people's games go on meanwhile.
    await pause();
  }
  return rows;
}

/** For each piece of homework; nothing, where it is not this pupil's. */
export async function resultsOf(
  db: Db,
  homework: readonly Counted[],
  pupilId: string,
): Promise<(Result | undefined)[]> {
  const names = new Map<Counted, readonly string[]>();
  for (const work of homework.filter((it) => isSetTo(it, pupilId)))
    names.set(work, await exercisesOf(db, pupilId, work));
  const badges = homework.map(({ material }) => badgesIn(material));
  const all = await deedsOf(db, pupilId, [
    ...new Set([...names.values(), ...badges].flat()),
  ]);
  await pause();
  return homework.map((work) => {
    const cells = names
      .get(work)
      ?.map((it) => cellOf(counting(work, all.get(it))));
    return (
      cells && { ...resultIn(cells, lengthOf(work)), ...badgeIn(work, all) }
    );
  });
}
