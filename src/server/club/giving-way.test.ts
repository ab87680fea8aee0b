// What keeps one class from holding up the others. `bench:club -- --class` times it.
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { standingsOf } from '../../club/class/standings.ts';
import { openStore } from '../store/store.ts';
import { pause, SLICE_MS } from '../store/turns.ts';
import { everythingIn } from '../test/classroom.ts';
import { sharedClub } from '../test/still-club.ts';
import { freshPlace, onBothStores } from '../test/stores.ts';
import { newClass } from '../test/visitor.ts';
import { atMostEvery } from './at-most.ts';
import { removeMembers } from './leaving.ts';
import { jsonStreamOf } from './long-answers.ts';
import { memberWithId } from './members.ts';
import { clearRemains } from './remains.ts';
import { shared } from './shared.ts';

vi.mock('../../club/class/standings.ts', { spy: true });

function workFor(ms) {
  const until = performance.now() + ms;
  while (performance.now() < until);
}

onBothStores((kind) => {
  const club = sharedClub(kind);

  test('standings are worked out once for a change, and are never stale', async () => {
    const it = await newClass(club, ['Amy', 'Ben', 'Cy', 'Di']);
    const { id: roundId, boards } = await it.startRound(false);
    for (const [result, side] of [
      ['1-0', 'white'],
      ['0-1', 'black'],
    ]) {
      standingsOf.mockClear();
      await it.teacher.call('setResult', { roundId, board: 1, result });
      const lobbies = await Promise.all(it.pupils.map((p) => p.call('lobby')));
      for (const { standings } of [
        ...lobbies.map(({ pupilOf }) => pupilOf),
        await it.view(),
      ])
        expect(standings[0]).toMatchObject({ ...boards[0][side], points: 1 });
      expect(standingsOf).toHaveBeenCalledTimes(1);
    }
  });

  test('a page may ask for only the latest rounds', async () => {
    const { teacher, classId, startRound, view } = await newClass(club, [
      'A',
      'B',
    ]);
    for (let n = 0; n < 7; n++) await startRound(false);
    const whole = await view();
    expect(whole.rounds.map((it) => it.number)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(
      await teacher.call('classroom', { classId, latestRounds: 2 }),
    ).toEqual({
      ...whole,
      rounds: whole.rounds.slice(5),
      roundCount: 7,
    });
  });

  test('two rounds that are asked for at once are paired one after the other', async () => {
    const { startRound, view } = await newClass(club, ['A', 'B']);
    await Promise.all([startRound(false), startRound(false)]);
    const [first, second] = (await view()).rounds;
    expect(second.number).toBe(2);
    expect(second.boards[0].white).toEqual(first.boards[0].black);
  });

  test('an old class’s rounds follow the name of a pupil who has moved on', async () => {
    const { teacher, classId, pupils, startRound, view } = await newClass(
      club,
      ['Amy', 'Ben'],
    );
    await startRound(false);
    const next = { key: club.teacherKey, name: 'Next' };
    const { classId: toClassId } = await teacher.call('makeClass', next);
    const pupilId = pupils[0].id;
    await teacher.call('movePupils', {
      classId,
      toClassId,
      pupilIds: [pupilId],
    });
    const names = async () => (await view()).standings.map((it) => it.name);
    expect(await names()).toEqual(['Amy', 'Ben']);
    await teacher.call('renamePupil', { pupilId, name: 'Ada' });
    expect(await names()).toEqual(['Ada', 'Ben']);
    await teacher.call('removePupil', { pupilId });
    expect(await names()).toEqual(['Ben', 'Former member']);
  });

  test('a pupil’s work goes in several writes, and a stop halfway leaves none', async () => {
    const [{ id }] = (await newClass(club, ['Quentin'])).pupils;
    const { store } = club;
    const rows = Array.from({ length: 60 }, (_, n) => ({
      ...{ memberId: id, store: 'hints', id: `r${n}`, n, at: 0, body: '{}' },
    }));
    await store.write(async (db, tell) => {
      await db.insertInto('records').values(rows).execute();
      await removeMembers(db, tell, [await memberWithId(db, id)]);
    });
    const left = async () =>
      (
        await store.db
          .selectFrom('records')
          .select('n')
          .where('memberId', '=', id)
          .execute()
      ).length;
    // A server so slow that each write has time for one statement.
    const now = performance.now.bind(performance);
    const slow = vi.spyOn(performance, 'now').mockImplementation(() => {
      const until = now() + SLICE_MS;
      while (now() < until);
      return now();
    });
    let writes = 3;
    await clearRemains(store.aside, () => writes-- > 0);
    slow.mockRestore();
    expect(await left()).toBe(35);
    await clearRemains(store.aside, () => true);
    expect(await everythingIn(club)).not.toContain(id);
  });

  test('a server sees another’s change before any news of it', async () => {
    const place = await freshPlace(kind);
    const [one, other] = [await openStore(place), await openStore(place)];
    onTestFinished(() => Promise.all([one.close(), other.close()]));
    let builds = 0;
    const ask = () => shared(one.db, 'rooks', 'count', async () => ++builds);
    expect(await Promise.all([ask(), ask(), ask()])).toEqual([1, 1, 1]);
    await other.write(async (_, tell) => tell('class:pawns'));
    expect(await ask()).toBe(1);
    await other.write(async (_, tell) => tell('class:rooks'));
    expect(await ask()).toBe(2);
  });

  test('a game’s write does not wait for a queue of calls', async () => {
    const done = [];
    const calls = Array.from({ length: 8 }, () =>
      club.store.aside.write(async () => {
        workFor(2 * SLICE_MS);
        done.push('call');
      }),
    );
    await calls[0];
    await club.store.write(async () => done.push('game'));
    await Promise.all(calls);
    expect(done.indexOf('game')).toBeLessThan(8);
  });
});

test('many who pause together do not go on as one block', async () => {
  let turn = 0;
  let ticker = setImmediate(function tick() {
    turn++;
    ticker = setImmediate(tick);
  });
  await pause();
  const turns = await Promise.all(
    [1, 2, 3].map(() =>
      pause().then(() => {
        workFor(SLICE_MS);
        return turn;
      }),
    ),
  );
  clearImmediate(ticker);
  expect(new Set(turns).size).toBe(3);
});

test('a burst of news is told at once, and once more after its last', () => {
  const timers = vi
    .spyOn(globalThis, 'setTimeout')
    .mockReturnValue({ unref() {} });
  const told = [];
  const tell = atMostEvery(1000, (id) => told.push(id));
  for (const id of 'aaaba') tell(id);
  expect(told.join('')).toBe('ab');
  for (const [goOff] of timers.mock.calls) goOff();
  timers.mockRestore();
  expect(told.join('')).toBe('aba');
});

test('a long answer comes in pieces, and reads as it would whole', async () => {
  const answer = {
    text: `"\n${'a😀'.repeat(100_000)}`,
    list: Array.from({ length: 120 }, (_, n) => ({ n })),
    ...{ empty: [], blank: '', none: null, missing: undefined },
  };
  expect(await json(jsonStreamOf(answer))).toEqual(answer);
  expect(await json(jsonStreamOf({}))).toEqual({});
});
