import { randomUUID } from 'node:crypto';
import { parsePgn } from 'adoube/rules';
import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../../club/limits.ts';
import { unpacked } from '../../../club/tournament/packed.ts';
import { SETTINGS } from '../../../club/tournament/test/sample.ts';
import { linesOf, restoreFrom } from '../../store/backup.ts';
import { colleagueIn } from '../../test/classroom.ts';
import { sharedClub, startStillClub } from '../../test/still-club.ts';
import { freshPlace, onBothStores } from '../../test/stores.ts';
import {
  FOOLS_MATE,
  newClass,
  PLAIN,
  play,
  startGame,
  Visitor,
} from '../../test/visitor.ts';
import { rowWithId } from './stored.ts';

const NAMES = ['Amy', 'Ben', 'Cat', 'Dan', 'Eli'];

/** Its first round is a draft: Amy against Cat, Dan against Ben, and Eli's bye. */
async function paired(club, more = {}) {
  const own = await newClass(club, NAMES);
  const { teacher, classId, pupils } = own;
  const tournamentId = randomUUID();
  const settings = { ...SETTINGS, place: 'screens', terms: PLAIN, ...more };
  await teacher.call('makeTournament', { classId, tournamentId, settings });
  const ask = (type, rest, who = teacher) =>
    who.ask('changeTournament', { tournamentId, change: { type, ...rest } });
  const change = async (type, rest, who?) =>
    expect(await ask(type, rest, who)).toEqual({ status: 200 });
  const read = async (who = teacher) =>
    unpacked((await who.call('tournament', { tournamentId })).tournament);
  const boards = async () => (await read()).rounds[0].boards;
  const at = (type, { white, black }, rest, who?) =>
    change(type, { round: 1, white, black, ...rest }, who);
  const sitAt = ({ gameId, white, black }) =>
    own.sitAt({ gameId, white: { id: white }, black: { id: black } });
  const liveCount = async () => (await own.view()).live.length;
  const told = async (pupil) =>
    (await pupil.call('lobby')).pupilOf.tournaments[0]?.own;
  await change('enter', { entrants: pupils.map(({ id }) => ({ id })) });
  await change('pair', { round: 1 });
  return {
    ...{ ...own, tournamentId, settings },
    ...{ ask, change, read, boards, at, sitAt, liveCount, told },
  };
}

async function started(club, more?) {
  const it = await paired(club, more);
  await it.change('start', { round: 1 });
  return it;
}

const resultsIn = (boards) => boards.map(({ result }) => result);

onBothStores((store) => {
  const club = sharedClub(store);

  test('pupils see no draft, and a double press starts each game once', async () => {
    const { pupils, change, read, told, liveCount } = await paired(club);
    const [amy, , , , eli] = pupils;
    expect((await read(amy)).rounds).toEqual([]);
    expect(await told(amy)).toEqual({ kind: 'entered', round: 0 });
    expect(await liveCount()).toBe(0);

    await Promise.all([1, 1].map((round) => change('start', { round })));
    expect(await liveCount()).toBe(2);
    expect(await told(amy)).toEqual({
      ...{ kind: 'on-screen', round: 1, board: 1 },
      ...{ name: 'Cat', color: 'white' },
    });
    expect(await told(eli)).toEqual({ kind: 'bye', round: 1 });
  });

  test('a game, its correction and both PGN files agree', async () => {
    const it = await started(club);
    const { teacher, classId, tournamentId, boards, at } = it;
    const [first, second] = await boards();
    const [mated, stopped] = [await it.sitAt(first), await it.sitAt(second)];
    await play(mated, FOOLS_MATE);
    await play(stopped, 'e4 e5');
    expect(await boards()).toMatchObject([
      { result: '0-1', isLive: false },
      { result: null, isLive: true },
    ]);

    await at('result', second, { result: '1/2-1/2' });
    expect((await stopped.white.ending()).result).toBe('1/2-1/2');
    await at('result', first, { result: '1-0' });
    await mated.white.until(({ match }) => match.game.ending.result === '1-0');
    const exported = async (name) =>
      parsePgn((await teacher.call(name, { classId, tournamentId })).text).map(
        ({ tags, result }) => [tags.get('Event'), tags.get('Round'), result],
      );
    const games = [
      ['Winter Cup', '1.1', '1-0'],
      ['Winter Cup', '1.2', '1/2-1/2'],
    ];
    expect(await exported('exportTournament')).toEqual(games);
    expect(await exported('exportGames')).toEqual(games);

    await at('result', first, { result: null });
    expect(resultsIn(await boards())).toEqual(['0-1', '1/2-1/2']);
    await it.change('unpair', { round: 1 });
    expect(await exported('exportGames')).toEqual([]);
  });

  test('a forfeit stops a game, and its replay counts', async () => {
    const { pupils, boards, at, sitAt, told, liveCount } = await started(club);
    const [board] = await boards();
    await at('result', board, { result: '-+' });
    const page = await pupils[0].open(board.gameId);
    expect(page.match.game.ending.winner).toBe('black');
    expect(await liveCount()).toBe(1);
    expect((await told(pupils[0])).kind).toBe('lost-by-forfeit');
    await at('result', board, { result: null });
    expect((await told(pupils[0])).kind).toBe('called-off');

    for (const { gameId } of [board, board])
      await at('replay', board, { gameId });
    expect(await liveCount()).toBe(2);
    await play(await sitAt((await boards())[0]), FOOLS_MATE);
    expect(resultsIn(await boards())).toEqual(['0-1', null]);
  });

  test('“neither came” calls a game off, and is refused for one that was finished', async () => {
    const { boards, ask, at, sitAt, liveCount } = await started(club);
    const [mated, unplayed] = await boards();
    await play(await sitAt(mated), FOOLS_MATE);
    await at('result', mated, { result: '1-0' });
    expect(
      await ask('result', { ...mated, round: 1, result: '--' }),
    ).toMatchObject({ fact: { kind: 'somebody-came' } });
    await at('result', unplayed, { result: '--' });
    expect(resultsIn(await boards())).toEqual(['1-0', '--']);
    expect((await (await sitAt(mated)).white.ending()).result).toBe('1-0');
    expect(await liveCount()).toBe(0);
  });

  test('a game that ends before both have moved is a forfeit', async () => {
    const { teacher, boards, sitAt, liveCount } = await started(club);
    const [first, second] = await boards();
    await play(await sitAt(first), 'e4');
    await play(await sitAt(second), 'e4 e5');
    for (const { black: pupilId } of [first, second])
      await teacher.call('removePupil', { pupilId });
    expect(resultsIn(await boards())).toEqual(['+-', '1-0']);
    expect(await liveCount()).toBe(0);
  });

  test('no game runs on a board that went to wood, was taken back or deleted', async () => {
    const it = await started(club, { place: 'both' });
    const { teacher, tournamentId, change, at, liveCount } = it;
    const [first, second] = await it.boards();
    expect((await it.told(it.pupils[1])).kind).toBe('on-wood');
    await at('place', first, { isOnScreens: false });
    expect(await liveCount()).toBe(0);
    await at('place', second, { isOnScreens: true });
    expect(await liveCount()).toBe(1);
    await change('unpair', { round: 1 });
    expect(await liveCount()).toBe(0);
    for (const type of ['pair', 'start']) await change(type, { round: 1 });
    expect(await liveCount()).toBe(1);
    await teacher.call('deleteTournament', { tournamentId });
    expect(await liveCount()).toBe(0);
  });

  test.each(['screens', 'wood'])(
    'nobody is paired into a second game on %s',
    async (place) => {
      const { pupils, ask, read, liveCount } = await paired(club, { place });
      await startGame(pupils[0], pupils[4]);
      expect(await ask('start', { round: 1 })).toMatchObject({
        fact: { kind: 'still-playing', names: ['Amy'] },
      });
      expect((await read()).rounds[0].startedAt).toBeNull();
      expect(await liveCount()).toBe(1);
    },
  );

  test('a change that comes between the steps of another is not lost', async () => {
    const it = await started(club);
    const [first, second] = await it.boards();
    const other = await colleagueIn(club, it);
    const decide = club.rooms.decide.bind(club.rooms);
    vi.spyOn(club.rooms, 'decide').mockImplementationOnce(async (...asked) => {
      await decide(...asked);
      await it.teacher.call('removePupil', { pupilId: second.black });
    });
    await it.at('result', first, { result: '0-1' }, other);
    const { players, rounds } = await it.read();
    expect(rounds[0].boards[0].result).toBe('0-1');
    expect(players.filter(({ isWithdrawn }) => isWithdrawn)).toHaveLength(1);
  });

  test('a game that was stopped keeps its result, though nothing more was stored', async () => {
    const { boards, ask, sitAt } = await started(club);
    const [{ white, black, gameId }] = await boards();
    await play(await sitAt({ white, black, gameId }), 'e4 e5');
    const decide = club.rooms.decide.bind(club.rooms);
    vi.spyOn(club.rooms, 'decide').mockImplementationOnce(async (...asked) => {
      await decide(...asked);
      throw new Error('The server died');
    });
    const typed = { round: 1, white, black, result: '1-0' };
    expect((await ask('result', typed)).status).toBe(503);
    expect((await boards())[0]).toMatchObject({ result: '1-0', isLive: false });
  });

  test('whoever goes is withdrawn, and their board goes to the opponent', async () => {
    const it = await started(club, { place: 'wood' });
    const { teacher, classId, pupils, read } = it;
    const [amy, ben, cat] = pupils;
    const { classId: toClassId } = await teacher.call('makeClass', {
      key: club.teacherKey,
      name: 'Next year',
    });
    await teacher.call('renamePupil', { pupilId: cat.id, name: 'Kit' });
    await teacher.call('removePupil', { pupilId: amy.id });
    const pupilIds = [ben.id];
    await teacher.call('movePupils', { classId, toClassId, pupilIds });

    expect((await read()).players.slice(0, 3)).toMatchObject([
      { name: 'Former member', isWithdrawn: true },
      { name: 'Ben', isWithdrawn: true },
      { name: 'Kit', isWithdrawn: false },
    ]);
    expect(resultsIn(await it.boards())).toEqual(['-+', '+-']);
    const back = await it.ask('withdraw', {
      player: ben.id,
      isWithdrawn: false,
    });
    const entry = await it.ask('enter', { entrants: [{ id: teacher.id }] });
    for (const { fact } of [back, entry])
      expect(fact).toEqual({ kind: 'not-in-class' });
    const { body } = await rowWithId(club.store.db, it.tournamentId);
    expect(body).not.toMatch(/Amy|Kit/);
  });

  test('a refusal is a fact, and is in English too', async () => {
    const { change, ask } = await started(club, { place: 'wood' });
    await change('start', { round: 1 });
    expect(await ask('pair', { round: 2 })).toMatchObject({
      status: 409,
      fact: { kind: 'ruled-out', why: { kind: 'results-awaited', round: 1 } },
      message: expect.stringContaining('Round 1 still needs a result'),
    });
  });

  test('a pupil’s lobby drops one that has been left alone for a month', async () => {
    const { pupils, told } = await started(club, { place: 'wood' });
    await club.pass(29 * 86_400_000);
    expect(await told(pupils[0])).toBeUndefined();
  });

  test('a class holds only so many', async () => {
    const {
      teacher,
      classId,
      tournamentId: first,
      settings,
    } = await paired(club);
    const make = (tournamentId = randomUUID()) =>
      teacher.ask('makeTournament', { classId, tournamentId, settings });
    const most = LIMITS.tournamentsPerClass;
    await Promise.all(Array.from({ length: most - 1 }, () => make()));
    expect((await make(first)).status).toBe(200);
    expect((await make()).fact).toEqual({ kind: 'too-many-tournaments', most });
  });

  test('a backup in mid-round goes on where it was', async () => {
    const it = await started(club);
    const [first, second] = await it.boards();
    await it.at('result', first, { result: '+-' });
    await play(await it.sitAt(second), 'f3 e5');
    const before = await it.read();
    const lines = [];
    for await (const line of linesOf(club.store.db, {})) lines.push(line);

    const copy = await startStillClub(await freshPlace(store));
    await copy.store.write((db) => restoreFrom(db, lines.values()));
    const again = ({ code }) => new Visitor(copy.url).signIn(code);
    const teacher = await again(it.teacher);
    expect(await it.read(teacher)).toEqual(before);
    const open = async (id) =>
      (await again(it.pupils.find((one) => one.id === id))).open(second.gameId);
    const seats = {
      white: await open(second.white),
      black: await open(second.black),
    };
    await play(seats, 'g4 Qh4');
    expect(resultsIn((await it.read(teacher)).rounds[0].boards)).toEqual([
      '+-',
      '0-1',
    ]);
    await copy.stop();
  });
});
