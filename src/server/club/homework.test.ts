import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../club/limits.ts';
import { editionOf } from '../../teach/edition.ts';
import { nameOf } from '../../teach/names.ts';
import { restoreFrom } from '../store/backup.ts';
import { migrate } from '../store/migrations.ts';
import { openStore } from '../store/store.ts';
import { everythingIn } from '../test/classroom.ts';
import { sharedClub } from '../test/still-club.ts';
import { freshPlace, onBothStores } from '../test/stores.ts';
import { newClass } from '../test/visitor.ts';
import { assignmentsOf } from './assignments.ts';
import { listedIn } from './homework.ts';

const ROOK = { kind: 'lesson', id: 'rook' };
const KING = { kind: 'lesson', id: 'king' };
const FORKS = { kind: 'puzzles', id: 'fork' };

const fen = '6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1';
const asked = { moves: [{ move: 'Ra8#' }], id: 'a', fen, comment: 'Mate!' };
const shown = { id: 'b', fen, moves: [] };
const SET = { title: 'Mates', items: [asked, shown, { id: 'c', name: 'a/b' }] };
const material = (set = SET) => ({ kind: 'set', id: 'mates', set });

async function classIn(club) {
  const { teacher, classId, pupils, view } = await newClass(club, ['A', 'B']);
  const body = (more) => ({
    ...{ classId, homeworkId: randomUUID(), material: ROOK },
    ...{ pupilIds: null, due: null, countsEarlier: true, ...more },
  });
  const set = (more) => teacher.call('setHomework', body(more));
  const list = async () =>
    (await teacher.call('classHomework', { classId })).homework;
  return { teacher, classId, pupils, view, body, set, list };
}

const ownOf = async (pupil) => (await pupil.call('myHomework')).homework;

onBothStores((store) => {
  const club = sharedClub(store);

  test('a pupil hears of their own work, and not of who else has it', async () => {
    const { set, list, pupils } = await classIn(club);
    const [ann, ben] = pupils;
    const page = await ann.open();
    const work = await set({ material: material(), pupilIds: [ann.id] });
    await page.next('changed');
    await club.pass(1);
    const both = await set({ pupilIds: [ann.id, ben.id], due: '2027-01-15' });
    expect((await list())[0].material).toEqual({
      ...{ kind: 'set', id: 'mates', title: 'Mates', edition: editionOf(SET) },
    });
    const own = await ownOf(ann);
    expect(own[0].exercises).toEqual([nameOf(asked), 'a/b']);
    expect(await ownOf(ben)).toEqual([own[1]]);
    const told = [own, await ann.call('homework', both)];
    expect(JSON.stringify(told)).not.toContain(ben.id);
    const { set: copy } = (await ann.call('homework', work)).material;
    expect(copy.items.map(({ id }) => id)).toEqual(['a', 'c']);
    const { stamp } = await ann.call('myHomework');
    expect(await ann.call('myHomework', { stamp })).not.toHaveProperty(
      'homework',
    );
    await page.close();
  });

  test('it is set once, however often it is asked for', async () => {
    const { set, list } = await classIn(club);
    const fresh = { homeworkId: randomUUID(), countsEarlier: false };
    await Promise.all([set(fresh), set(fresh)]);
    const before = await list();
    await club.pass(1000);
    await set(fresh);
    expect(await list()).toEqual(before);
    expect(await set({ material: KING })).toEqual(
      await set({ material: KING }),
    );
    await set({ countsEarlier: false });
    expect(await list()).toHaveLength(3);
  });

  test('a change leaves alone what it does not name', async () => {
    const { teacher, set, list, pupils } = await classIn(club);
    const work = await set({ material: material(), due: '2027-01-15' });
    const [before] = await list();
    async function change(more) {
      await teacher.call('changeHomework', { ...work, ...more });
      return (await list())[0];
    }
    await club.pass(1000);
    const pupilIds = [pupils[0].id];
    const after = { ...before, pupilIds, countsFrom: before.setAt };
    await change({ countsEarlier: false });
    expect(await change({ pupilIds })).toEqual(after);
    const title = 'Back-rank mates';
    expect(await change({ set: { ...SET, title }, due: null })).toMatchObject({
      ...{ pupilIds, due: null, material: { title } },
    });
    await teacher.call('removeHomework', work);
    expect(await ownOf(pupils[0])).toEqual([]);
  });

  test('what cannot be done or held is refused, and nothing is kept', async () => {
    const { teacher, body, set, list } = await classIn(club);
    const other = await classIn(club);
    const why = async (more) =>
      (await teacher.ask('setHomework', body(more))).fact?.kind;
    const slides = material({ title: '', items: [shown] });
    expect(await why({ material: slides })).toBe('nothing-to-solve');
    expect(await why({ material: { ...ROOK, id: 'x' } })).toBe('unusable');
    expect(await why({ due: '2027-02-30' })).toBe('unusable');
    expect(await why({ pupilIds: [other.pupils[0].id] })).toBe('nobody-chosen');
    expect(await why(await other.set())).toBe('no-such-homework');
    expect(await list()).toEqual([]);

    const long = { ...asked, comment: '♞'.repeat(2000) };
    const items = Array.from({ length: 30 }, (_, i) => ({
      ...long,
      id: `${i}`,
    }));
    await set({ material: material({ title: 'Large\0', items }) });
    const usual = { ...LIMITS };
    onTestFinished(() => void Object.assign(LIMITS, usual));
    for (const lower of [{ homeworkPerClass: 1 }, { homeworkBytes: 1000 }]) {
      Object.assign(LIMITS, usual, lower);
      expect(await why({ material: material() })).toBe('homework-full');
    }
    expect(await list()).toHaveLength(1);
  });

  test('an old page changes only what it can see', async () => {
    const { teacher, classId, set, list, view, pupils } = await classIn(club);
    const assign = (...assignments) =>
      teacher.call('assign', { classId, assignments });
    await set({ material: material() });
    await set({ material: KING, pupilIds: [pupils[0].id] });
    await set({ due: '2027-01-15' });
    const unseen = await list();
    await club.pass(1);
    await assign(FORKS);
    const { id } = (await list()).at(-1);
    await club.pass(1);
    await assign(ROOK, FORKS, ROOK);
    expect((await view()).assignments).toEqual([ROOK, FORKS]);
    expect((await list()).at(-1).id).toBe(id);
    const { pupilOf } = await pupils[1].call('lobby');
    expect(pupilOf.assignments).toEqual([ROOK, FORKS]);
    await assign();
    expect(await list()).toEqual(unseen);
  });

  test('nothing names a pupil or a class that is gone', async () => {
    const { teacher, classId, set, pupils } = await classIn(club);
    const [{ id: pupilId }, ben] = pupils;
    await set({ pupilIds: [pupilId] });
    await teacher.call('removePupil', { pupilId });
    expect(await ownOf(ben)).toEqual([]);
    // The teacher's notice names them until it is put away.
    expect(await everythingIn(club, ['notices'])).not.toContain(pupilId);
    await teacher.call('deleteClass', { classId });
    expect(await everythingIn(club)).not.toContain(classId);
  });

  test('the first release’s assignments become homework', async () => {
    const opened = await openStore(await freshPlace(store), '001');
    onTestFinished(() => opened.close());
    const { db } = opened;
    const assignments = JSON.stringify([ROOK, FORKS, KING]);
    const row = { id: 'c', name: 'C', teacherId: 't', assignments, term: 1 };
    async function expectHomework() {
      expect(await listedIn(db, 'c')).toMatchObject(
        [ROOK, FORKS, KING].map((material) => ({
          ...{ material, pupilIds: null, due: null, countsFrom: 0 },
        })),
      );
      expect(await assignmentsOf(db, 'c')).toEqual([ROOK, FORKS, KING]);
    }

    await db.insertInto('classes').values(row).execute();
    await migrate(db);
    await expectHomework();

    async function* backup() {
      yield JSON.stringify({ format: 'adoube-club', version: 1 });
      yield JSON.stringify({ table: 'classes', row });
    }
    await opened.write((it) => restoreFrom(it, backup()));
    await expectHomework();
  });
});
