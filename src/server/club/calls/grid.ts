// What a teacher sees of their pupils' tries.
import say from '#words/grid';
import type { GridAnswers, Work } from '../../../club/calls/grid.ts';
import {
  type GridCell,
  gridCellOf,
  packed,
  RESULTS_AT_ONCE,
  resultIn,
  slipsIn,
} from '../../../club/grid/grid.ts';
import { tellCell } from '../../../club/grid/tell-cell.ts';
import { STATES } from '../../../club/grid/tries.ts';
import { exercisesIn, isSetTo } from '../../../club/homework/homework.ts';
import { askedIn } from '../../../teach/names.ts';
import { titleOfItem } from '../../../teach/tell.ts';
import { csvOf } from '../../../text/csv.ts';
import { inLanguage } from '../../../words/language.ts';
import type { Db } from '../../store/tables.ts';
import { ownClass, pupilsOf } from '../classes.ts';
import { isDigested } from '../digests/digests.ts';
import {
  counting,
  isOfTheme,
  lengthOf,
  type Row,
  resultsOf,
  rowsOf,
} from '../digests/grid.ts';
import { deedsOf } from '../digests/tries.ts';
import {
  homeworkOf,
  noSuchHomework,
  ownHomework,
  wholeOf,
} from '../homework.ts';
import { memberWithId } from '../members.ts';
import { Refused } from '../refused.ts';
import type { Handlers } from './handler.ts';

const MOST_SLIPS = 5;
const LONGEST_HEADING = 60;

/** A lesson that was not set is taken as everyone's, with all their work on it. */
async function ownWork(db: Db, teacherId: string, work: Work) {
  if ('homeworkId' in work) return ownHomework(db, teacherId, work.homeworkId);
  const { id: classId } = await ownClass(db, teacherId, work.classId);
  const material = { kind: 'lesson', id: work.lessonId } as const;
  const exercises = exercisesIn(material);
  if (exercises.length === 0) throw noSuchHomework();
  const terms = { pupilIds: null, due: null, countsFrom: 0, setAt: 0 };
  return { id: '', classId, material, exercises, ...terms };
}

const slipsAt = (rows: readonly Row[], column: number) =>
  slipsIn(
    rows.map((it) => ({ pupilId: it.id, deeds: it.deeds[column] ?? [] })),
  );

const commonestIn = (rows: readonly Row[], exercises: readonly string[]) =>
  exercises.flatMap((exercise, column) => {
    const [slip] = slipsAt(rows, column);
    if (!slip) return [];
    return { exercise, answer: slip.answer, count: slip.pupilIds.length };
  });

function createPalette() {
  const cells: GridCell[] = [];
  const places = new Map<string, number>();
  function placeOf(cell: GridCell): number {
    const key = Object.values(cell).join();
    const place = places.get(key) ?? cells.push(cell) - 1;
    places.set(key, place);
    return place;
  }
  return { cells, placeOf };
}

/** A question may be a paragraph. */
function headingOf(number: number, title: string | undefined): string {
  if (!title) return say('exercise', { number });
  const letters = [...title.replace(/\s+/g, ' ')].slice(0, LONGEST_HEADING);
  return say('titled', { number, title: letters.join('') });
}

export const grid: Handlers<keyof GridAnswers> = {
  async grid({ work: asked, lateFrom }, { store, me }) {
    const work = await ownWork(store.db, me.id, asked);
    const isBehind = !(await isDigested(store, work.classId));
    const all = await rowsOf(store.db, work);
    const { cells, placeOf } = createPalette();
    const rows = all.map(({ exercises, deeds, ...row }) => ({
      ...row,
      ...(isOfTheme(work) && { exercises }),
      cells: deeds.map((it) => placeOf(gridCellOf(it, lateFrom))),
    }));
    const { exercises } = work;
    const commonest = commonestIn(all, exercises);
    return { exercises, cells, rows, commonest, isBehind };
  },

  async gridCell({ work: asked, exercise, pupilId }, { store: { db }, me }) {
    const work = await ownWork(db, me.id, asked);
    const pupil = await memberWithId(db, pupilId);
    if (pupil?.classId !== work.classId || !isSetTo(work, pupilId))
      throw noSuchHomework();
    const all = await deedsOf(db, pupilId, [exercise]);
    return { deeds: counting(work, all.get(exercise)) };
  },

  async gridColumn({ work: asked, exercise }, { store: { db }, me }) {
    const work = await ownWork(db, me.id, asked);
    if (!work.exercises.includes(exercise)) return { slips: [] };
    const rows = await rowsOf(db, { ...work, exercises: [exercise] });
    return { slips: slipsAt(rows, 0).slice(0, MOST_SLIPS) };
  },

  async exportGrid({ work: asked, lateFrom, language = 'en' }, { store, me }) {
    const work = await ownWork(store.db, me.id, asked);
    // A file cannot say that it is not whole.
    if (!(await isDigested(store, work.classId)))
      throw new Refused('conflict', { kind: 'still-counting' });
    const { material } = await wholeOf(store.db, work);
    const items = material.kind === 'set' ? askedIn(material.set) : [];
    const rows = await rowsOf(store.db, work);
    const length = Math.max(
      lengthOf(work),
      ...rows.map((it) => it.deeds.length),
    );
    const columns = Array.from({ length }, (_, i) => i);
    const text = await inLanguage(language, () => {
      const headings = [
        say('pupil'),
        say('solved'),
        say('out-of'),
        ...STATES.map((state) => say(state)),
        ...columns.map((i) =>
          headingOf(i + 1, items[i] && titleOfItem(items[i])),
        ),
      ];
      const lines = rows.map(({ name, deeds }) => {
        const cells = deeds.map((it) => gridCellOf(it, lateFrom));
        const told = cells.map(tellCell);
        const totals = packed(resultIn(cells, lengthOf(work)));
        return [name, ...totals, ...columns.map((i) => told[i] ?? '')];
      });
      return csvOf([headings, ...lines]);
    });
    return { text };
  },

  async classResults({ classId, homeworkIds }, { store, me }) {
    const { db } = store;
    await ownClass(db, me.id, classId);
    const isBehind = !(await isDigested(store, classId));
    const latest = (await homeworkOf(db, classId))
      .filter(({ id }) => homeworkIds?.includes(id) ?? true)
      .slice(-RESULTS_AT_ONCE);
    const pupilIds = (await pupilsOf(db, classId)).map(({ id }) => id);
    const rows: (number[] | null)[][] = [];
    for (const id of pupilIds) {
      const results = await resultsOf(db, latest, id);
      rows.push(results.map((it) => (it ? packed(it) : null)));
    }
    const homework = latest.map(({ exercises: _, ...listed }, i) => ({
      ...listed,
      results: rows.map((row) => row[i] ?? null),
    }));
    return { pupilIds, homework, isBehind };
  },
};
