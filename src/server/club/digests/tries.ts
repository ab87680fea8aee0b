// The index of tries: what each pupil did with each exercise.

import {
  type Deed,
  inOrder,
  type Try,
  triesIn,
} from '../../../club/grid/tries.ts';
import { puzzleName } from '../../../exercise/names.ts';
import { themeCalled } from '../../../exercise/puzzles/themes.ts';
import type { Attempt } from '../../../learner/schedule/attempt.ts';
import type { Db } from '../../store/tables.ts';
import { batchesOf } from '../batches.ts';
import type { Digest } from './page.ts';

/** Of more at one exercise, the first and the latest half of this are kept. */
const MOST_DEEDS = 200;
/** A hundred moves by each side. */
const LONGEST_ANSWER = 1200;

/** PostgreSQL takes no NUL, no half of a character and no long key. */
const isKey = (name: string) => /^[^\p{Cc}\p{Cs}]{1,120}$/u.test(name);

const deedOf = (it: Try): Deed =>
  it.kind === 'wrong'
    ? { kind: it.kind, at: it.at, answer: it.answer.slice(0, LONGEST_ANSWER) }
    : { kind: it.kind, at: it.at };

/** One that comes twice, as from a restored backup, counts once. */
function joined(deeds: readonly Deed[]): Deed[] {
  const distinct = new Map(deeds.map((it) => [JSON.stringify(it), it]));
  const all = inOrder([...distinct.values()]);
  return all.length > MOST_DEEDS
    ? [...all.slice(0, MOST_DEEDS / 2), ...all.slice(-MOST_DEEDS / 2)]
    : all;
}

/** By exercise, each in order. One that was never tried is left out. */
export async function deedsOf(
  db: Db,
  memberId: string,
  exercises: readonly string[],
): Promise<Map<string, Deed[]>> {
  const deeds = new Map<string, Deed[]>();
  for (const names of batchesOf(exercises.filter(isKey))) {
    const rows = await db
      .selectFrom('tries')
      .select(['exercise', 'deeds'])
      .where('memberId', '=', memberId)
      .where('exercise', 'in', names)
      .execute();
    for (const row of rows) deeds.set(row.exercise, JSON.parse(row.deeds));
  }
  return deeds;
}

async function addTries(db: Db, memberId: string, tries: readonly Try[]) {
  const names = [...new Set(tries.map((it) => it.exercise))].filter(isKey);
  const held = await deedsOf(db, memberId, names);
  for (const it of tries)
    held.set(it.exercise, [...(held.get(it.exercise) ?? []), deedOf(it)]);
  const rows = names.map((exercise) => {
    const deeds = joined(held.get(exercise) ?? []);
    return { memberId, exercise, deeds: JSON.stringify(deeds) };
  });
  for (const batch of batchesOf(rows))
    await db
      .insertInto('tries')
      .values(batch)
      .onConflict((it) =>
        it.columns(['memberId', 'exercise']).doUpdateSet(({ ref }) => ({
          deeds: ref('excluded.deeds'),
        })),
      )
      .execute();
}

async function addThemes(db: Db, memberId: string, all: readonly Attempt[]) {
  const rows = all.flatMap((attempt) => {
    if (attempt.kind !== 'puzzle') return [];
    const { puzzle, at, result } = attempt;
    const exercise = puzzleName(puzzle.id);
    const row = { memberId, at, exercise, solved: Number(result !== 'missed') };
    const themes = isKey(exercise) ? [...new Set(puzzle.themes)] : [];
    return themes.filter(themeCalled).map((theme) => ({ ...row, theme }));
  });
  for (const batch of batchesOf(rows))
    await db
      .insertInto('themeTries')
      .values(batch)
      .onConflict((it) => it.doNothing())
      .execute();
}

export const triesDigest: Digest = {
  kinds: ['progress', 'practice', 'wrongAnswers', 'hints'],
  tables: ['tries', 'themeTries'],
  async add(db, memberId, { news }) {
    const logs = {
      progress: news('progress'),
      practice: news('practice'),
      wrongAnswers: news('wrongAnswers'),
      hints: news('hints'),
    };
    await addTries(db, memberId, triesIn(logs));
    await addThemes(db, memberId, logs.practice);
  },
};
