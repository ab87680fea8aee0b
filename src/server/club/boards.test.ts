// A round's games and its results never disagree.
import { parsePgn } from 'adoube/rules';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GONE_MS } from '../../club/limits.ts';
import { isCalledOff, noteIn } from '../../club/match/match.ts';
import { readSent } from '../../records/sync.ts';
import { pgnOfRecord } from '../../study/archive/played.ts';
import { linesOf, restoreFrom } from '../store/backup.ts';
import { openStore } from '../store/store.ts';
import { sharedClub, startStillClub } from '../test/still-club.ts';
import { freshPlace, onBothStores } from '../test/stores.ts';
import {
  FOOLS_MATE,
  MINUTE,
  newClass,
  PLAIN,
  play,
  startGame,
  Visitor,
} from '../test/visitor.ts';

const WEEK = 7 * 86_400_000;
const POINTS = { '1-0': '1', '0-1': '0', '1/2-1/2': '0.5', '*': '' };
const oneLine = (pgn) => pgn.replace(/\s+/g, ' ');

const exported = async ({ teacher, classId }, call = 'exportGames') =>
  (await teacher.call(call, { classId })).text;

async function copyOf(pupil, gameId) {
  const { records } = await pupil.call('pull', { after: 0 });
  const { body } = records.find(({ id }) => id.startsWith(gameId));
  return readSent('games', JSON.parse(body));
}

onBothStores((store) => {
  const club = sharedClub(store);

  /** Two pupils, seated at the one board of a round on screens. */
  async function paired(terms = {}) {
    const it = await newClass(club, ['Ann', 'Ben']);
    const { teacher, classId, pupils } = it;
    const { roundId } = await teacher.call('startRound', {
      ...{ classId, isOnScreens: true, terms: { ...PLAIN, ...terms } },
      present: pupils.map(({ id }) => id),
    });
    const boardNow = async () => (await it.view()).rounds[0].boards[0];
    const board = await boardNow();
    const at = { roundId, board: 1, gameId: board.gameId };
    return {
      ...{ ...it, ...(await it.sitAt(board)), board, boardNow, at },
      type: (result) => teacher.call('setResult', { ...at, result }),
    };
  }

  /** Wherever the result is shown. Gives the class's PGN, and each pupil's. */
  async function expectEverywhere(it, result) {
    const { gameId, white } = await it.boardNow();
    const { standings } = await it.view();
    expect((await it.boardNow()).result ?? '*').toBe(result);
    expect(standings.find(({ id }) => id === white.id).points).toBe(
      Number(POINTS[result]),
    );
    const csv = await exported(it, 'exportResults');
    const [row] = parse(csv, { bom: true, columns: true });
    expect(row['White points']).toBe(POINTS[result]);
    const watcher = await it.teacher.open(gameId);
    expect(watcher.match.game.ending?.result ?? '*').toBe(result);
    await watcher.close();
    const pgns = result === '*' ? [] : [await exported(it)];
    for (const pupil of it.pupils)
      pgns.push(pgnOfRecord(await copyOf(pupil, gameId)));
    for (const pgn of pgns) {
      expect([...parsePgn(pgn)]).toHaveLength(1);
      expect(pgn).toContain(`[Result "${result}"]`);
      expect(pgn.trim().split(/\s/).at(-1)).toBe(result);
    }
    return pgns.map(oneLine);
  }

  const ratingsIn = async (it) => (await it.view()).pupils.map((p) => p.rating);

  test('a correction reaches everything but the ratings, and can be cleared', async () => {
    const it = await paired();
    await play(it, FOOLS_MATE);
    const own = await expectEverywhere(it, '0-1');
    const ratings = await ratingsIn(it);
    expect(ratings).not.toContain(600);
    await Promise.all([it.type('1-0'), it.type('1-0')]);
    await it.black.until(({ match }) => match.game.ending.winner === 'white');
    for (const pgn of await expectEverywhere(it, '1-0'))
      expect(pgn).toMatch(/"adjudication".*teacher decided that White wins/);
    await it.type('1/2-1/2');
    await expectEverywhere(it, '1/2-1/2');
    await it.type(null);
    expect(await expectEverywhere(it, '0-1')).toEqual(own);
    expect(await ratingsIn(it)).toEqual(ratings);
  });

  test('an older copy from a tablet does not undo a correction', async () => {
    const it = await paired();
    await play(it, FOOLS_MATE);
    const old = await copyOf(it.pupils[0], it.board.gameId);
    await it.type('1-0');
    const body = JSON.stringify(old);
    const records = [{ store: 'games', id: old.id, at: 1, body }];
    expect(await it.pupils[0].call('push', { records })).toEqual({});
    await expectEverywhere(it, '1-0');
  });

  test('a game that is stopped as a draw is told and kept as one', async () => {
    const it = await paired({ timeControl: MINUTE });
    await play(it, 'e4 e5');
    await it.type('1/2-1/2');
    for (const page of [it.white, it.black]) {
      expect(await page.ending()).toMatchObject({ result: '1/2-1/2' });
      expect(page.match.game.clock.running).toBeUndefined();
    }
    // An older page would throw on an ending that it does not know.
    const last = it.white.heard.findLast(({ steps }) => steps).steps.at(-1);
    expect(last.events).toEqual([]);
    expect(last.notes).toContainEqual({ type: 'abort' });
    for (const pgn of await expectEverywhere(it, '1/2-1/2')) {
      expect(pgn).toMatch(/"adjudication".*e5.*teacher stopped the game/);
      expect(pgn).not.toMatch(/resign|agree/);
    }
    expect(await ratingsIn(it)).toEqual([600, 600]);
    await it.type(null);
    await expectEverywhere(it, '*');
    expect(await exported(it)).toBe('');
  });

  test('a friendly rematch never counts, and outlasts a deleted round', async () => {
    const it = await paired();
    await play(it, FOOLS_MATE);
    await it.white.do('rematch');
    await it.black.do('rematch');
    const [{ id, isPaired }] = (await it.view()).live;
    expect(isPaired).toBe(false);
    await expect(it.startRound(true)).rejects.toThrow(/: Ann and Ben were/);
    await it.teacher.call('stopGame', { gameId: id, result: '1-0' });
    expect(await it.boardNow()).toMatchObject({ result: '0-1' });
    await it.teacher.call('deleteRound', it.at);
    const games = [...parsePgn(await exported(it))];
    expect(games.map(({ tags }) => tags.get('Result'))).toEqual(['1-0']);
  });

  test('a pupil cannot call a paired game off, and resigning it loses', async () => {
    const it = await paired({ timeControl: MINUTE });
    expect(await it.white.do('abort')).toMatch(/only your teacher/);
    await it.white.do('resign');
    await it.black.ending();
    await expectEverywhere(it, '0-1');
    expect(await ratingsIn(it)).toEqual([600, 600]);
  });

  test('whoever never comes to a paired game, or never moves, loses it', async () => {
    const it = await paired();
    await it.white.close();
    await it.black.until(({ away }) => away?.white);
    await club.pass(GONE_MS);
    await it.black.do('claim-win');
    await it.black.ending();
    for (const pgn of await expectEverywhere(it, '0-1'))
      expect(pgn).toMatch(/"abandoned".*White left the game/);

    const slow = await paired({ timeControl: MINUTE });
    await play(slow, 'e4');
    await club.pass(62_000);
    expect(await slow.white.ending()).toMatchObject({ result: '1-0' });
  });

  test('a game that was called off is played again, and that one counts', async () => {
    const it = await paired();
    await club.pass(WEEK + 1);
    await club.rooms.visit(it.board.gameId, (room) => room.tend());
    await it.white.until(({ match }) => isCalledOff(match));
    const replay = () => it.teacher.call('replayBoard', it.at);
    await Promise.all([replay(), replay()]);
    expect((await it.view()).live).toMatchObject([{ isPaired: true }]);
    const board = await it.boardNow();
    expect(board.white).toEqual(it.board.white);
    await play(await it.sitAt(board), FOOLS_MATE);
    await replay();
    await expectEverywhere(it, '0-1');
  });

  test.each([
    ['after one move', true, 'e4'],
    ['before any move', true, ''],
    ['at a wooden board', false, ''],
  ])('a pupil who is removed %s loses', async (_, isOnScreens, moves) => {
    const it = await newClass(club, ['Ann', 'Ben']);
    const [board] = (await it.startRound(isOnScreens)).boards;
    if (moves) await play(await it.sitAt(board), moves);
    await it.teacher.call('removePupil', { pupilId: board.white.id });
    const { standings, live } = await it.view();
    expect(standings[0]).toMatchObject({ id: board.black.id, points: 1 });
    expect(live).toEqual([]);
    if (!isOnScreens) return;
    const winner = it.pupils.find(({ id }) => id === board.black.id);
    const roundId = (await it.view()).rounds[0].id;
    await it.teacher.call('setResult', { roundId, board: 1, result: '1-0' });
    const { seats } = await copyOf(winner, board.gameId);
    expect(seats.white.name).toBe('Former member');
  });

  test('stopping a game does not overrule a mate that comes first', async () => {
    const it = await paired();
    vi.spyOn(club.rooms, 'visit').mockImplementationOnce(async (...asked) => {
      await play(it, FOOLS_MATE);
      await club.rooms.visit(...asked);
    });
    await it.teacher.call('stopGame', { ...it.at, result: '1-0' });
    await expectEverywhere(it, '0-1');
  });

  test.each([
    ['deleteRound', 'stop'],
    ['removePupil', 'decide'],
  ])('%s also stops a game that begins meanwhile', async (call, how) => {
    const { teacher, pupils, view, at } = await paired();
    vi.spyOn(club.rooms, how).mockImplementationOnce(async (...asked) => {
      await club.rooms[how](...asked);
      await teacher.call('replayBoard', at);
    });
    await teacher.call(call, { ...at, pupilId: pupils[0].id });
    expect((await view()).live).toEqual([]);
  });

  test('nobody is paired, or starts a game, while their paired game is on', async () => {
    const it = await newClass(club, ['Ann', 'Ben', 'Cy']);
    const { teacher, classId } = it;
    const [ann, ben, cy] = it.pupils;
    const earlier = await startGame(ann, cy);
    await expect(it.startRound(false)).rejects.toThrow(/: Ann and Cy were/);
    await play(earlier, FOOLS_MATE);
    await earlier.black.do('rematch');
    await ben.call('seek');
    const [{ gameId }] = (await it.startRound(true, [ann, ben])).boards;
    expect(await earlier.white.do('rematch')).toMatch(/Ann has a game/);
    expect((await cy.call('seek')).gameId).toBeNull();
    const { code } = await cy.call('invite', { terms: PLAIN });
    for (const call of ['acceptInvite', 'invite', 'seek'])
      expect((await ben.ask(call, { code, terms: PLAIN })).status).toBe(409);
    expect(noteIn(earlier.white.match, 'rematch')).toBeUndefined();

    await teacher.call('newTerm', { classId });
    await expect(it.startRound(true)).rejects.toThrow(/: Ann and Ben were/);
    await teacher.call('stopGame', { gameId, result: '1/2-1/2' });
    await teacher.call('stopGame', { gameId, result: '1-0' });
    expect(await exported(it, 'exportResults')).toContain('0.5,0.5');
    expect((await it.startRound(true)).number).toBe(1);
  });

  test('only those who were switched off are presumed away, for that meeting', async () => {
    const it = await newClass(club, [...'ABCDE']);
    const [a, b, c, d, e] = it.pupils;
    await startGame(d, e);
    await it.startRound(false, [a, b]);
    await it.teacher.call('addPupils', { classId: it.classId, names: ['New'] });
    expect((await it.view()).absent).toEqual([c.id]);
    await club.pass(WEEK / 7);
    expect((await it.view()).absent).toEqual([]);
  });

  test('an older club’s rounds come out as one truth', async () => {
    const it = await newClass(club, [...'ABCD']);
    const { teacher, classId, pupils } = it;
    const deleted = await it.startRound(true);
    for (const board of deleted.boards)
      await play(await it.sitAt(board), FOOLS_MATE);
    await teacher.call('deleteRound', { roundId: deleted.id });
    await club.pass(1000);
    await play(await startGame(pupils[0], pupils[1]), FOOLS_MATE);
    await club.pass(1000);
    const [board] = (await it.startRound(true, pupils.slice(2))).boards;
    await play(await it.sitAt(board), FOOLS_MATE);

    async function* older() {
      yield JSON.stringify({ format: 'adoube-club', version: 2 });
      for await (const line of linesOf(club.store.db, {})) {
        const { table, row } = JSON.parse(line);
        if (table === 'games') delete row.isPaired;
        if (row?.gameId === board.gameId) row.result = '1-0';
        if (table) yield JSON.stringify({ table, row });
      }
    }
    const place = await freshPlace(store);
    const empty = await openStore(place);
    await empty.write((db) => restoreFrom(db, older()));
    await empty.close();
    const restored = await startStillClub(place);
    onTestFinished(() => restored.stop());
    const again = ({ code }) => new Visitor(restored.url).signIn(code);
    const pgn = await exported({ teacher: await again(teacher), classId });
    expect(
      [...parsePgn(pgn)].map(({ tags }) => Object.fromEntries(tags)),
    ).toMatchObject([
      { Round: '-', Result: '0-1' },
      { Round: '1.1', Result: '1-0', Termination: 'adjudication' },
    ]);
    const pupil = await again(pupils[2]);
    await vi.waitFor(async () =>
      expect(pgnOfRecord(await copyOf(pupil, board.gameId))).toMatch(/1-0\s*$/),
    );
  });
});
