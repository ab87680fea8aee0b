import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../club/limits.ts';
import { deletionOf, undone } from '../../records/deletion.ts';
import { outgoing, SYNCED } from '../../records/sync.ts';
import { sharedClub } from '../test/still-club.ts';
import { onBothStores } from '../test/stores.ts';
import { newClass } from '../test/visitor.ts';

const GAME = JSON.parse(readFileSync('e2e/samples/game-v1.json', 'utf8'));
const DELETION = deletionOf('games', GAME.id, undefined, 5);

const sent = (store, id, more = {}) => ({
  ...{ store, id, at: 1 },
  body: JSON.stringify({ version: 1, id, ...more }),
});
const steps = (from, count) =>
  Array.from({ length: count }, (_, i) => sent('progress', `s${from + i}`));

function lower(limits) {
  const before = { ...LIMITS };
  Object.assign(LIMITS, limits);
  onTestFinished(() => void Object.assign(LIMITS, before));
}

onBothStores((store) => {
  const club = sharedClub(store);

  async function member() {
    const ann = await club.join('Ann');
    return {
      ann,
      push: (name, record) =>
        ann.call('push', { records: [outgoing(name, record)] }),
      pull: (after = 0) => ann.call('pull', { after, stores: SYNCED }),
    };
  }

  test('a deleted game stays away until the deletion is undone', async () => {
    const { push, pull } = await member();
    await push('games', GAME);
    await push('deletions', DELETION);
    await push('games', GAME);
    const { records, after } = await pull();
    expect(records).toMatchObject([{ store: 'deletions' }]);
    await push('deletions', undone(DELETION, 6));
    await push('deletions', DELETION);
    await push('games', GAME);
    expect((await pull(after)).records).toMatchObject([
      { body: expect.stringContaining('"isUndone":true') },
      { id: GAME.id },
    ]);
  });

  test('a game that went on takes the place of its earlier self', async () => {
    const { push, pull } = await member();
    const later = { ...GAME, log: [...GAME.log, ...GAME.log.slice(-1)] };
    for (const game of [GAME, later, GAME]) await push('games', game);
    const { records } = await pull();
    expect(records.map(({ body }) => JSON.parse(body).log)).toEqual([
      later.log,
    ]);
  });

  test('a page that names no kinds gets only those that it can store', async () => {
    const { ann, push } = await member();
    await push('deletions', deletionOf('games', 'other', undefined, 5));
    await push('games', GAME);
    const { records } = await ann.call('pull', { after: 0 });
    expect(records).toMatchObject([{ store: 'games' }]);
    const profile = { ...records[0], store: 'profiles', at: 0 };
    expect((await ann.ask('push', { records: [profile] })).status).toBe(400);
  });

  test('an older page is given a game only once it is finished', async () => {
    const {
      teacher,
      pupils: [ann],
    } = await newClass(club, ['Ann']);
    async function countsAfter(game) {
      await ann.call('push', { records: [outgoing('games', game)] });
      const answers = [
        await ann.call('catchUp', { after: 0, stores: SYNCED, owner: ann.id }),
        await ann.call('pull', { after: 0 }),
        await teacher.call('pupilWork', { pupilId: ann.id }),
      ];
      return answers.map(({ records }) => records.length);
    }
    expect(await countsAfter({ ...GAME, log: GAME.log.slice(0, -1) })).toEqual([
      1, 0, 0,
    ]);
    expect(await countsAfter(GAME)).toEqual([1, 1, 1]);
  });

  test('a deletion takes notes and review, and frees their room', async () => {
    const { ann, push, pull } = await member();
    const parts = [sent('trees', GAME.id), sent('reviews', GAME.id)];
    const deletion = outgoing('deletions', DELETION);
    await push('games', GAME);
    await ann.call('push', { records: [parts[0], deletion, parts[1]] });
    await ann.call('push', { records: parts });
    expect((await pull()).records).toMatchObject([{ store: 'deletions' }]);
    const { recordBytes } = await club.store.db
      .selectFrom('members')
      .select('recordBytes')
      .where('id', '=', ann.id)
      .executeTakeFirst();
    expect(recordBytes).toBe(deletion.body.length);
  });

  test('a version that went another way is answered with the club’s', async () => {
    const { push } = await member();
    const other = { ...GAME, log: GAME.log.with(-1, { seq: 1, at: 2 }) };
    await push('games', GAME);
    expect(await push('games', other)).toMatchObject({
      parted: [`games/${GAME.id}`],
      rivals: [{ body: outgoing('games', GAME).body }],
    });
  });

  test('a device catches up in pages that leave nothing out', async () => {
    const { ann } = await member();
    const long = (id) => sent('trees', id, { pgn: 'é'.repeat(200_000) });
    for (let from = 0; from < 2500; from += 500) {
      await ann.call('push', { records: steps(from, 500) });
      await ann.call('push', { records: [long(`t${from}`)] });
    }
    async function pagesOf(stores) {
      const pages = [];
      for (let place = { after: 0 }; place.after < 2505; ) {
        const page = await ann.call('catchUp', { ...place, stores });
        pages.push(page.records.map(({ id }) => id));
        place = page.place;
      }
      return pages;
    }
    expect(await pagesOf(['trees'])).toEqual([
      ['t0', 't500'],
      ['t1000', 't1500'],
      ['t2000'],
    ]);
    const lessons = await pagesOf(['progress']);
    expect(lessons.map((it) => it.length)).toEqual([2000, 500]);
    expect(new Set((await pagesOf(SYNCED)).flat()).size).toBe(2505);
  });

  test('a device is told when the club has gone back to an earlier day', async () => {
    const { ann } = await member();
    const from = (place) => ann.call('catchUp', { ...place, stores: SYNCED });
    await ann.call('push', { records: steps(0, 3) });
    const { place } = await from({ after: 0 });
    expect(await from(place)).toEqual({ records: [], place, last: 3 });
    expect(await from({ ...place, after: 4 })).toEqual({ isRewound: true });
    expect(await from({ ...place, after: 2 })).toEqual({ isRewound: true });
  });

  test('records that are meant for another member are refused', async () => {
    const [{ ann, pull }, ben] = [await member(), await club.join('Ben')];
    const asked = { records: steps(0, 1), after: 0, stores: [], owner: ben.id };
    for (const name of ['push', 'catchUp'])
      expect((await ann.ask(name, asked)).status).toBe(400);
    expect((await pull()).records).toEqual([]);
  });

  test('imports fill only their share, and neither changes nor deletions use room up', async () => {
    const { ann, push } = await member();
    const statusOf = async (...records) =>
      (await ann.ask('push', { records })).status;
    lower({ recordsPerMember: 5 });
    for (let plies = 4; plies < GAME.log.length; plies++)
      await push('games', { ...GAME, log: GAME.log.slice(0, plies) });
    expect(await statusOf(sent('trees', 'a'), sent('trees', 'b'))).toBe(200);
    expect(await statusOf(sent('trees', 'c'))).toBe(429);
    expect(await statusOf(...steps(0, 2))).toBe(200);
    expect(await statusOf(...steps(2, 1))).toBe(429);
    LIMITS.recordsPerMember = 1;
    await push('deletions', DELETION);
  });
});
