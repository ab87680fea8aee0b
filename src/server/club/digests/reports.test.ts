import { expect, test, vi } from 'vitest';
import { seeded, shuffled } from '../../../../tools/seeded.ts';
import { yearOfWork } from '../../../../tools/year-of-work.ts';
import {
  commonestMistake,
  faultsInGame,
} from '../../../club/reports/commonest.ts';
import { LESSONS } from '../../../club/reports/report.ts';
import { STAGES } from '../../../course/outline.ts';
import { nextLesson } from '../../../learner/next-step.ts';
import { starsOf } from '../../../learner/progress.ts';
import { badgeWonAt } from '../../../learner/rewards.ts';
import { gameOf } from '../../../learner/schedule/mistake.ts';
import { summaryOf } from '../../../learner/summarise.ts';
import { isFinished } from '../../../play/record.ts';
import { readAll } from '../../../records/kinds.ts';
import { sharedClub } from '../../test/still-club.ts';
import { onBothStores } from '../../test/stores.ts';
import { newClass } from '../../test/visitor.ts';
import { digestAll } from './digests.ts';

vi.mock('../../../club/reports/commonest.ts', { spy: true });

const END = Date.UTC(2027, 0);
const workOf = (seed) =>
  yearOfWork(seed, { steps: 90, puzzles: 30, games: 9 }, END);

const sent = (store, id, more) => ({
  ...{ store, id, at: 0 },
  body: JSON.stringify({ version: 1, ...more, id }),
});

const changed = ({ store, id, body }, change, newId = id) =>
  sent(store, newId, { ...JSON.parse(body), ...change(JSON.parse(body)) });

const deletion = ({ store, id }, isUndone = false) =>
  sent('deletions', `${store}/${id}`, { isUndone, at: Number(isUndone) });

/** A pupil's work, with repeats, games in play, deletions and their undoing. */
function muddleFrom(seed) {
  const [work, random] = [workOf(seed), seeded(seed)];
  const some = (store, count) =>
    shuffled(work, random)
      .filter((it) => it.store === store)
      .slice(0, count);
  const logs = seed % 2 ? [...some('progress', 2), ...some('practice', 2)] : [];
  const deleted = [...some('games', 4), ...some('mistakes', 1), ...logs];
  const all = [
    ...work,
    ...some('practice', 5).map((it) => changed(it, () => ({}), `${it.id}2`)),
    ...some('games', 3).map((it) =>
      changed(it, ({ log }) => ({ log: log.slice(0, 9) })),
    ),
    ...some('games', 1).map((it) =>
      changed(it, ({ log }) => ({ log: [...log, log[1]], version: 2 })),
    ),
    ...deleted.map((it) => deletion(it)),
    ...deleted.slice(0, 2).flatMap((it) => [deletion(it, true), it]),
  ];
  return shuffled(all, random);
}

/** As the pupil's own pages work it out, from every record. */
async function figuresIn(rows) {
  const all = (kind) =>
    readAll(
      kind,
      rows.filter((it) => it.store === kind).map((it) => JSON.parse(it.body)),
    ).sort((a, b) => (a.at ?? a.seenAt) - (b.at ?? b.seenAt));
  const [progress, attempts] = [all('progress'), all('practice')];
  const [games, mistakes] = [all('games').filter(isFinished), all('mistakes')];
  const latest = games.slice(-5).map(async (game) => ({
    ...(await faultsInGame(game, async () => {})),
    isReviewed: mistakes.map(gameOf).includes(game.id),
  }));
  const topics = mistakes.map(({ topic }) => topic);
  return {
    lessons: LESSONS.filter(
      (it) => it.steps.length && starsOf(progress, it) > 1,
    ).length,
    badges: Object.fromEntries(
      STAGES.map((it) => [it.id, badgeWonAt(progress, it)]),
    ),
    next: nextLesson(progress).id,
    puzzles: summaryOf([], attempts, END).won.puzzle,
    games: games.length,
    commonest: commonestMistake(await Promise.all(latest), topics),
    unreadable: 0,
  };
}

onBothStores((store) => {
  const club = sharedClub(store);

  async function classOfOne() {
    const { teacher, classId, pupils } = await newClass(club, ['Ann']);
    const [{ id }] = pupils;
    const ask = async () =>
      (await teacher.call('classReports', { classId })).reports[id];
    return {
      ...{ teacher, id, ask },
      push: (records) => pupils[0].call('push', { records }),
      rowsIn: (table) =>
        club.store.db
          .selectFrom(table)
          .selectAll()
          .where('memberId', '=', id)
          .execute(),
      async report() {
        await digestAll(club.store, () => true);
        return ask();
      },
      outdate: () =>
        club.store.write((db) =>
          db
            .updateTable('digested')
            .set({ form: 'older' })
            .where('memberId', '=', id)
            .execute(),
        ),
    };
  }

  test.each([1, 2])(
    'records in any order come to the pupil’s own figures, as a fresh start does (seed %i)',
    async (seed) => {
      const { push, report, rowsIn, outdate } = await classOfOne();
      const muddle = muddleFrom(seed);
      while (muddle.length > 0) await push(muddle.splice(0, 25));
      const kept = await report();
      const { furthest, begun, workedAt, ...figures } = kept;
      expect(figures).toEqual(await figuresIn(await rowsIn('records')));
      await outdate();
      expect(await report()).toEqual(kept);
    },
  );

  test('a damaged record is counted, and spoils no other', async () => {
    const { push, report } = await classOfOne();
    const work = workOf(5);
    const game = work.findLast((it) => it.store === 'games');
    const sound = work.filter((it) => it.store !== 'games');
    await push(sound);
    const before = await report();
    const damaged = [
      ...['progress', 'practice', 'mistakes', 'games'].flatMap((store) =>
        ['null', '7', '[]', '{"version":9}'].map((body) => ({
          ...{ store, body },
          ...{ id: body, at: 0 },
        })),
      ),
      changed(game, () => ({ version: 99 }), 'newer'),
      changed(game, ({ log }) => ({ log: log.slice(3) }), 'headless'),
    ];
    const puzzle = work.find(
      (it) => it.body.includes('"solved","at"') && it.store === 'practice',
    );
    const odd = [
      sent('progress', 'a', { step: '\0\ud800', result: 'solved', at: -1e300 }),
      changed(puzzle, (it) => ({ puzzle: { ...it.puzzle, id: '\0' } }), 'b'),
    ];
    await push([...damaged, ...odd]);
    expect(await report()).toEqual({
      ...before,
      puzzles: before.puzzles + 1,
      unreadable: damaged.length,
    });
  });

  test('a pupil who knows the moves has a test next, as on their own page', async () => {
    const { push, report } = await classOfOne();
    const claim = (value, at) =>
      sent('choices', `c${at}`, { setting: 'knowsMoves', value, at });
    await push([claim(true, 2)]);
    await push([claim(false, 1)]);
    expect(await report()).toMatchObject({ next: 'pieces-test', workedAt: 0 });
    await push([claim(false, 3)]);
    expect((await report()).next).toBe('rook');
  });

  test('only the latest games are replayed, and each of them once', async () => {
    const { push, report } = await classOfOne();
    const [last, ...games] = workOf(6)
      .filter((it) => it.store === 'games')
      .toReversed();
    faultsInGame.mockClear();
    await push(games);
    await report();
    expect(faultsInGame).toHaveBeenCalledTimes(5);
    await push([last]);
    expect(await report()).toMatchObject({ games: 9, workedAt: END });
    expect(faultsInGame).toHaveBeenCalledTimes(6);
  });

  test('a class’s reports travel compressed, to whoever can read that', async () => {
    const names = Array.from({ length: 20 }, (_, i) => `Pupil ${i}`);
    const { teacher } = await classOfOne();
    const [{ id: classId }] = (await teacher.call('lobby')).teaching;
    await teacher.call('addPupils', { classId, names });
    async function answerTo(encoding) {
      const response = await fetch(`${club.url}api/club/classReports`, {
        method: 'POST',
        body: JSON.stringify({ classId }),
        headers: {
          'accept-encoding': encoding,
          'content-type': 'application/json',
          'adoube-protocol': '1',
          authorization: `Bearer ${teacher.token}`,
        },
      });
      return [response.headers.get('content-encoding'), await response.json()];
    }
    const [none, plain] = await answerTo('identity, gzip;q=0');
    expect(none).toBeNull();
    expect(await answerTo('br, gzip')).toEqual(['gzip', plain]);
  });

  test('a pupil who is half counted has no report, and one who leaves no digest', async () => {
    const { teacher, id, push, ask, outdate, rowsIn } = await classOfOne();
    expect(await ask()).toMatchObject({ lessons: 0, next: 'rook' });
    await push(workOf(7));
    await outdate();
    let now = 0;
    const clock = vi.spyOn(performance, 'now');
    clock.mockImplementation(() => (now += 1000));
    expect(await ask().finally(() => clock.mockRestore())).toBeUndefined();
    await teacher.call('removePupil', { pupilId: id });
    for (const table of ['digested', 'reports', 'solvedPuzzles', 'gists'])
      expect(await rowsIn(table)).toEqual([]);
  });
});
