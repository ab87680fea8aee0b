// Usage: node scripts/tool.js make-class [--pupils 60] [--times 1] [--rounds 0]
// Writes a class after a year into the club that ADOUBE_DATA or DATABASE_URL
// names, as a restore would, and prints its codes and lessons as JSON. For every
// ten rounds, up to 300, it has also held a tournament.
import { parseArgs } from 'node:util';
import { LESSONS } from '../src/club/reports/report.ts';
import type { Card } from '../src/club/views.ts';
import { addMember } from '../src/server/club/members.ts';
import { newId } from '../src/server/club/secrets.ts';
import { openStore } from '../src/server/store/store.ts';
import type { Db } from '../src/server/store/tables.ts';
import { addRound, addTournaments } from './term-of-rounds.ts';
import { A_YEAR, yearOfWork } from './year-of-work.ts';

const NAMES = `Ada Ben Chloe Dev Elif Finn Grace Hugo Isla Jamal Kiran Lena Milo
  Nia Omar Priya Quinn Rosa Sam Tomek Uma Victor Wren Xavier Yara Zoe Amy Bilal
  Cara Dylan`.split(/\s+/);
const ROWS_AT_ONCE = 500;
const HOUR_MS = 3_600_000;

const { values } = parseArgs({
  options: {
    pupils: { type: 'string', default: '60' },
    times: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '0' },
  },
});
const [count, times] = [Number(values.pupils), Number(values.times)];
const { ADOUBE_DATA: folder = '', DATABASE_URL: url } = process.env;
const rounds = Number(values.rounds);
const isModest = count <= 2 * NAMES.length && times <= 20 && rounds <= 1000;
if (!(isModest && (folder || url))) {
  console.error(
    'Set ADOUBE_DATA or DATABASE_URL, and give at most 60 pupils, 20 times and 1000 rounds.',
  );
  process.exit(2);
}

const amounts = {
  steps: Math.round(A_YEAR.steps * times),
  puzzles: Math.round(A_YEAR.puzzles * times),
  games: Math.round(A_YEAR.games * times),
};

async function addClass(db: Db) {
  const [teacher, classId] = [await addMember(db, 'Ms Rao', null), newId()];
  const row = { name: 'Year 4', assignments: '[]', term: 1 };
  await db
    .insertInto('classes')
    .values({ ...row, id: classId, teacherId: teacher.id })
    .execute();
  return { teacher, classId };
}

async function addPupil(db: Db, classId: string, place: number) {
  const initial = place < NAMES.length ? '' : ' B';
  const name = NAMES[place % NAMES.length] + initial;
  const pupil = await addMember(db, name, classId);
  const endsAt = Date.now() - ((place * 37) % 400) * HOUR_MS;
  const rows = yearOfWork(place, amounts, endsAt).map((record, i) => ({
    ...record,
    memberId: pupil.id,
    n: i + 1,
  }));
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    const some = rows.slice(from, from + ROWS_AT_ONCE);
    await db.insertInto('records').values(some).execute();
  }
  const recordBytes = rows.reduce((all, it) => all + it.body.length, 0);
  await db
    .updateTable('members')
    .set({ recordCount: rows.length, recordBytes })
    .where('id', '=', pupil.id)
    .execute();
  return pupil;
}

const store = await openStore({ folder, url });
const { teacher, classId } = await store.write(addClass);
const pupils: Card[] = [];
for (let place = 0; place < count; place++)
  pupils.push(await store.write((db) => addPupil(db, classId, place)));
for (let number = 1; number <= rounds; number++)
  await store.write((db) => addRound(db, classId, pupils, number));
const tournaments = Math.min(Math.floor(rounds / 10), 30);
await store.write((db) => addTournaments(db, classId, pupils, tournaments));
await store.close();
const lessons = LESSONS.map(({ id }) => id);
console.log(JSON.stringify({ classId, teacher, pupils, lessons }));
