// Two servers on one database: each does the work of its own sockets, and no more.
import { sql } from 'kysely';
import {
  afterAll,
  afterEach,
  beforeAll,
  describe,
  expect,
  test,
  vi,
} from 'vitest';
import { startStillClub } from '../test/still-club.ts';
import { freshPlace, onBothStores } from '../test/stores.ts';
import {
  FOOLS_MATE,
  inStep,
  newClass,
  newGame,
  play,
  startGame,
} from '../test/visitor.ts';

const spies = [];
const spyOn = (...what) => spies[spies.push(vi.spyOn(...what)) - 1];
afterEach(() => {
  for (const spy of spies.splice(0)) spy.mockRestore();
});

/** Gives the way to ask how often the server has read steps since. */
function countReads({ store }) {
  const { mock } = spyOn(store.db.getExecutor(), 'executeQuery');
  const isOfSteps = ([query]) => /^select.*from "steps"/.test(query.sql);
  return () => mock.calls.filter(isOfSteps).length;
}

const holds = async ({ rooms }, id) =>
  (await rooms.ifOpen(id, async () => true)) ?? false;

const loseNews = ({ store }) =>
  spyOn(store.backend, 'announce').mockImplementation(() => undefined);

onBothStores((kind) => {
  const isShared = kind === 'PostgreSQL';
  let [place, one, two] = [];
  beforeAll(async () => {
    place = await freshPlace(kind);
    one = await startStillClub(place);
    two = await startStillClub(place);
    await one.pulse.beat();
  });
  afterAll(() => Promise.all([one.stop(), two.stop()]));

  test('a server hears, reads and holds nothing of a game that it does not watch', async () => {
    const bystander = await one.join('Cat');
    const page = await bystander.at(two.url).open();
    const news = spyOn(two.store.events, 'emit');
    const reads = countReads(two);
    const it = await newGame(one.url);
    await play(it, FOOLS_MATE);
    // News keeps its order, so whatever was told of the game has come by then.
    await one.store.write(async (_, tell) => tell(`member:${bystander.id}`));
    await page.next('changed');
    expect(news.mock.calls.filter(([type]) => type === 'news')).toEqual(
      isShared ? [['news', `member:${bystander.id}`]] : [],
    );
    expect(reads()).toBe(0);
    expect([await holds(one, it.id), await holds(two, it.id)]).toEqual([
      true,
      false,
    ]);
  });

  test('each deserted game is looked at by one server', async () => {
    const before = await one.store.db.selectFrom('games').selectAll().execute();
    const ids = [...'078f'].map((it) => it.repeat(24));
    const live = { ...before[0], status: 'live' };
    const rows = ids.map((id) => ({ ...live, id }));
    await one.store.write((db) =>
      db.insertInto('games').values(rows).execute(),
    );
    const visits = [one, two].map(({ rooms }) =>
      spyOn(rooms, 'visit').mockResolvedValue(),
    );
    await Promise.all([one.sweep(), two.sweep()]);
    const seen = visits.map(
      ({ mock }) => new Set(mock.calls.map(([id]) => id)),
    );
    expect(seen.map((it) => [...it].sort()).sort()).toEqual([
      ids.slice(0, 2),
      ids.slice(2),
    ]);
    await one.store.write((db) =>
      db.deleteFrom('games').where('id', 'in', ids).execute(),
    );
  });

  test('a takeback reaches past a capture, and the record has every event', async () => {
    const far = isShared ? two : one;
    const it = await newGame(one.url, { isTeaching: true }, far.url);
    await play(it, 'e4 d5 exd5 Qxd5 Nc3 Qa5');
    for (const _ of [1, 2]) {
      await it.white.do('takeback');
      await inStep(it.white, it.black);
      await it.black.do('allow-takeback');
      await inStep(it.white, it.black);
    }
    await play(it, 'e5 f5 exf6');
    await it.black.do('resign');
    await it.white.ending();
    expect(it.white.moves).toBe('e4 d5 e5 f5 exf6');
    const { records } = await it.ann.call('pull', { after: 0 });
    expect(JSON.parse(records[0].body).log).toEqual(it.white.match.game.log);
  });

  describe.runIf(isShared)('a game on both', () => {
    test('is not read back by either', async () => {
      const it = await newGame(one.url, {}, two.url);
      const reads = [one, two].map(countReads);
      await play(it, 'e4 e5 Nf3 Nc6');
      expect(reads.map((count) => count())).toEqual([0, 0]);
    });

    test('is no longer told to a server whose sockets have left it', async () => {
      const count = async () =>
        (await one.store.db.selectFrom('followers').selectAll().execute())
          .length;
      const before = await count();
      const it = await newGame(one.url, {}, two.url);
      expect(await count()).toBe(before + 4);
      it.white.send({ type: 'unwatch', game: it.id });
      await it.black.close();
      await expect.poll(count, { timeout: 30_000 }).toBe(before + 1);
    });

    test.each(['before', 'after'])(
      'misses no move, if it is taken up just %s the commit',
      async (when) => {
        const it = await newGame(one.url);
        const append = one.store.append.bind(one.store);
        const late = await it.ben.at(two.url).open();
        spyOn(one.store, 'append').mockImplementationOnce(async (row) => {
          if (when === 'before') await late.watch(it.id);
          const isTaken = await append(row);
          if (when === 'after') await late.watch(it.id);
          return isTaken;
        });
        await play(it, 'e4');
        await play({ white: it.white, black: late }, 'e5 Nf3');
        expect(late.moves).toBe('e4 e5 Nf3');
      },
    );

    test('makes up for lost news at the next step, or when it listens again', async () => {
      const it = await newGame(one.url, {}, two.url);
      const lost = loseNews(one);
      await it.white.move('e4');
      lost.mockRestore();
      await it.white.do('say', { phrase: 'hello' });
      await inStep(it.white, it.black);

      loseNews(two);
      await it.black.move('e5');
      await sql`select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database()
        and (query like 'listen %' or query = 'select 1')`.execute(
        one.store.db,
      );
      await inStep(it.white, it.black);
      expect(it.white.moves).toBe('e4 e5');
    });

    test('makes up for what a dead server left untold', async () => {
      const doomed = await startStillClub(place);
      const it = await newGame(doomed.url, {}, two.url);
      await expect
        .poll(() => two.pulse.servers, { timeout: 30_000 })
        .toHaveLength(3);
      loseNews(doomed);
      await it.white.move('e4');
      await doomed.stop();
      const { serverId } = doomed.pulse;
      await two.store.write((db) =>
        db
          .updateTable('servers')
          .set({ beatAt: 0 })
          .where('id', '=', serverId)
          .execute(),
      );
      await it.black.until(({ moves, away }) => moves === 'e4' && away.white);
      const followers = two.store.db.selectFrom('followers').select('serverId');
      expect(await followers.execute()).not.toContainEqual({ serverId });
    });

    test('is stopped by a teacher on a server that does not hold it', async () => {
      const room = await newClass(one, ['Amy', 'Ben']);
      const round = await room.startRound(true);
      const [board] = round.boards;
      const pages = await room.sitAt(board);
      await play(pages, 'e4 e5');
      await room.teacher.at(two.url).call('setResult', {
        roundId: round.id,
        board: board.board,
        result: '0-1',
      });
      for (const page of Object.values(pages))
        expect((await page.ending()).result).toBe('0-1');
      expect(await holds(two, board.gameId)).toBe(false);
    });

    test('gives its sockets one key, which lasts through a rematch or a class', async () => {
      const keyOf = async (member, id) => {
        const page = await member.open(id);
        return (await page.next('meet')).key;
      };
      const { id, ann, ben } = await newGame(one.url, {}, two.url);
      const again = await startGame(ben, ann);
      const key = await keyOf(ann, id);
      expect([await keyOf(ben, id), await keyOf(ann, again.id)]).toEqual([
        key,
        key,
      ]);
      const room = await newClass(one, [...'ABCD']);
      const [a, b] = (await room.startRound(true)).boards;
      const classKey = await keyOf(room.teacher, a.gameId);
      expect(await keyOf(room.pupils[0], b.gameId)).toBe(classKey);
      expect(classKey).not.toBe(key);
    });
  });
});
