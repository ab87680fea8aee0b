import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { resultOf } from '../../../club/grid/grid.ts';
import { tellCell } from '../../../club/grid/tell-cell.ts';
import { exercisesIn } from '../../../club/homework/homework.ts';
import { isComplete } from '../../../club/homework/tally.ts';
import { STAGES } from '../../../course/outline.ts';
import { everythingIn } from '../../test/classroom.ts';
import { sharedClub } from '../../test/still-club.ts';
import { onBothStores } from '../../test/stores.ts';
import { newClass } from '../../test/visitor.ts';
import { DERIVED, digestAll } from './digests.ts';

const ROOK = { kind: 'lesson', id: 'rook' } as const;
const [FIRST, SECOND] = exercisesIn(ROOK);

function record(store, content) {
  const id = randomUUID();
  const body = JSON.stringify({ version: 1, id, ...content });
  return { store, id, at: 0, body };
}

/** Each word is a result, `hint`, or a wrong answer. */
const story = (exercise, words, from = 1) =>
  words.split(' ').map((word, i) => {
    const at = from + i;
    if (word === 'hint') return record('hints', { exercise, at });
    return /ed$/.test(word)
      ? record('progress', { step: exercise, result: word, at })
      : record('wrongAnswers', { exercise, answer: word, verdict: 'x', at });
  });

function puzzle(id, result, at, themes = ['fork']) {
  const puzzle = { id, fen: '', moves: [], rating: 0, themes };
  return record('practice', { kind: 'puzzle', puzzle, result, at });
}

const push = (pupil, ...records) =>
  pupil.call('push', { records: records.flat() });

const told = ({ rows, cells }) =>
  rows.map((row) => row.cells.map((it) => tellCell(cells[it])));

onBothStores((store) => {
  const club = sharedClub(store);

  async function withHomework(names, terms = {}) {
    const own = await newClass(club, names);
    const { teacher, classId, pupils } = own;
    const work = await teacher.call('setHomework', {
      ...{ classId, homeworkId: randomUUID(), material: ROOK },
      ...{ due: null, countsEarlier: true, ...terms },
      pupilIds: terms.only ? [pupils[0].id] : null,
    });
    const ask = (name, more = {}) => teacher.call(name, { work, ...more });
    return { ...own, ask };
  }

  test('a badge finishes a test in which a question was skipped', async () => {
    const material = { kind: 'lesson', id: STAGES[0].test.id } as const;
    const { pupils, ask, teacher, classId } = await withHomework(
      ['Amy', 'Ben'],
      { material },
    );
    const [question] = exercisesIn(material);
    for (const it of pupils) await push(it, story(question, 'skipped'));
    await push(pupils[0], story(material.id, 'solved'));
    const { rows } = await ask('grid');
    expect(rows.map((it) => it.hasBadge)).toEqual([true, undefined]);
    const { homework } = await teacher.call('classResults', { classId });
    const results = homework[0].results.map(resultOf);
    expect(results.map(isComplete)).toEqual([true, false]);
  });

  test('a cell tells all that was tried, and a column what most got wrong', async () => {
    const { pupils, ask, teacher, classId } = await withHomework([
      ...['=Amy', 'Ben', 'Zoë'],
    ]);
    const [amy, ben, zoe] = pupils;
    const page = await teacher.open();
    await push(amy, story(FIRST, 'missed a1b2 a1c3 hint skipped'));
    await page.next('changed');
    await push(ben, story(FIRST, 'a1h8 skipped a1h8 a1h8 a1c3 helped a1b2'));
    await push(zoe, story(FIRST, 'solved'), story(SECOND, 'hint helped', 99));
    const grid = await ask('grid', { lateFrom: 100 });
    expect(told(grid).map((row) => row.slice(0, 2))).toEqual([
      ['Two wrong tries, a hint and a skip', 'Not reached'],
      ['4 wrong tries and a skip, then solved', 'Not reached'],
      ['Right first time', 'A hint, then solved (late)'],
    ]);
    expect(grid.commonest).toEqual([
      { exercise: FIRST, answer: 'a1c3', count: 2 },
    ]);
    const { slips } = await ask('gridColumn', { exercise: FIRST });
    expect(slips.map((it) => it.answer)).toEqual(['a1c3', 'a1b2', 'a1h8']);
    const cell = await ask('gridCell', { exercise: FIRST, pupilId: amy.id });
    expect(cell.deeds.map((it) => it.answer ?? it.kind).join(' ')).toBe(
      'missed a1b2 a1c3 hint skipped',
    );
    const { homework } = await teacher.call('classResults', { classId });
    expect(homework[0].results.map(resultOf)[2]).toEqual({
      ...{ done: 2, of: 6, right: 1, helped: 1 },
      ...{ wrong: 0, skipped: 0, unreached: 4 },
    });
    const lines = (await ask('exportGrid')).text.split('\r\n');
    expect(lines[0]).toMatch(/^\ufeffPupil,Solved,Out of,Right first time,/);
    expect(lines[1]).toMatch(
      /^'=Amy,0,6,0,0,1,0,5,"Two wrong tries, a hint and a skip",Not reached/,
    );
  });

  test('only its own pupils and their later work count, if the teacher chose so', async () => {
    const terms = { only: true, countsEarlier: false };
    const own = await withHomework(['Amy', 'Ben'], terms);
    const { teacher, classId, pupils, ask } = own;
    await push(pupils[0], story(FIRST, 'solved'));
    await push(pupils[0], story(SECOND, 'a1b2 helped', Date.now()));
    expect(told(await ask('grid')).map((row) => row.slice(0, 2))).toEqual([
      ['Not reached', 'One wrong try, then solved'],
    ]);
    const work = { classId, lessonId: 'rook' };
    const whole = told(await teacher.call('grid', { work }));
    expect(whole.map(([it]) => it)).toEqual([
      'Right first time',
      'Not reached',
    ]);

    const other = await newClass(club, ['Cat']);
    const asked = { work, exercise: FIRST, pupilId: pupils[0].id };
    for (const body of [
      asked,
      { ...asked, work: { ...work, classId: other.classId } },
    ])
      expect((await other.teacher.ask('gridCell', body)).status).toBe(404);
  });

  test('ten of a theme are each pupil’s own, up to the tenth solved', async () => {
    const { teacher, classId, pupils } = await newClass(club, ['Amy']);
    const assignments = [{ kind: 'puzzles', id: 'fork' }];
    await teacher.call('assign', { classId, assignments });
    const many = (name, result, from) =>
      Array.from({ length: 45 }, (_, i) => puzzle(name + i, result, from + i));
    await push(pupils[0], puzzle('pin', 'solved', 1, ['pin']));
    await push(pupils[0], many('m', 'missed', 10), many('s', 'solved', 100));
    const { homework } = await teacher.call('classResults', { classId });
    const [{ id: homeworkId, results }] = homework;
    expect(resultOf(results[0])).toMatchObject({ done: 10, of: 10, wrong: 20 });
    const { rows } = await teacher.call('grid', { work: { homeworkId } });
    expect(rows[0].exercises.at(-1)).toBe('puzzle:s9');
  });

  test('damaged records count for nothing, and the index can be made again', async () => {
    const { teacher, pupils, ask } = await withHomework(['Amy']);
    const [amy] = pupils;
    const odd = ['a\0b', '\ud800', randomUUID().repeat(500), ''];
    const damaged = ['null', '7', '[]', '{"version":1,"id":"x","at":"no"}'];
    await push(
      amy,
      odd.flatMap((it) => [...story(it, 'hint'), puzzle(it, 'solved', 1e300)]),
      damaged.map((body, i) => ({
        store: 'progress',
        id: `${i}`,
        at: 0,
        body,
      })),
      story(FIRST, `\0 \ud800 ${'a'.repeat(9000)} helped`),
      story(FIRST, '\0'),
    );
    await push(amy, story(SECOND, `${'hint '.repeat(499)}helped`));
    const grid = await ask('grid');
    expect(told(grid)[0].slice(0, 2)).toEqual([
      'Three wrong tries, then solved',
      '199 hints, then solved',
    ]);
    await ask('gridCell', { exercise: odd[0], pupilId: amy.id });

    await club.store.write(async (db) => {
      for (const table of [...DERIVED, 'digested'])
        await db.deleteFrom(table).where('memberId', '=', amy.id).execute();
    });
    await digestAll(club.store, () => true);
    expect(await ask('grid')).toEqual(grid);
    await teacher.call('removePupil', { pupilId: amy.id });
    expect(await everythingIn(club, ['notices'])).not.toContain(amy.id);
  });
});
