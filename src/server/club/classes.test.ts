import { parsePgn } from 'adoube/rules';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { GONE_MS } from '../../club/limits.ts';
import { CLOSED } from '../../club/match/messages.ts';
import { recordOf } from '../../club/match/record.ts';
import { pgnOfRecord } from '../../study/archive/played.ts';
import { everythingIn } from '../test/classroom.ts';
import { sharedClub } from '../test/still-club.ts';
import { onBothStores } from '../test/stores.ts';
import {
  FOOLS_MATE,
  newClass,
  newGame,
  PLAIN,
  play,
  startGame,
  Visitor,
} from '../test/visitor.ts';

const record = (id, store = 'progress') => ({ store, id, at: 1, body: '{}' });

onBothStores((store) => {
  const club = sharedClub(store);
  const signIn = (code) => new Visitor(club.url).signIn(code);
  const statusOf = async (member) => (await member.ask('lobby')).status;
  const everything = () => everythingIn(club);

  test('a recovery code brings a member and their work to a new device', async () => {
    const ann = await club.join('Ann');
    await ann.call('push', { records: [record('a'), record('b')] });
    await ann.call('push', { records: [record('b'), record('c', 'games')] });
    const tablet = await signIn(ann.code.toLowerCase());
    const { records, after } = await tablet.call('pull', { after: 0 });
    expect(records.map(({ id }) => id)).toEqual(['a', 'b', 'c']);
    expect((await tablet.call('pull', { after })).records).toEqual([]);
    expect((await tablet.call('holdings')).keys).toContain('games/c');
    const page = await tablet.open();
    await tablet.call('signOut');
    expect((await page.closed).code).toBe(CLOSED.signedOut);
    expect([await statusOf(tablet), await statusOf(ann)]).toEqual([401, 200]);
  });

  test('a new recovery code ends the old one and its devices', async () => {
    const ann = await club.join('Ann');
    const { code } = await ann.call('newCode');
    expect(await statusOf(ann)).toBe(401);
    await expect(signIn(ann.code)).rejects.toThrow(/does not fit/);
    expect((await signIn(code)).id).toBe(ann.id);
  });

  test('no token, code or key is stored as it is', async () => {
    const { teacher, pupils } = await newClass(club, ['Ann']);
    const stored = await everything();
    expect(stored).toContain(teacher.id);
    expect(stored).not.toContain(club.teacherKey);
    for (const { token, code } of [teacher, ...pupils]) {
      expect(stored).not.toContain(token);
      expect(stored).not.toContain(code);
    }
  });

  test('a deleted account resigns its games and leaves no name', async () => {
    const zed = await club.join('Zebedee');
    const it = await startGame(zed, await club.join('Ben'));
    await zed.call('push', { records: [record('diary')] });
    await play(it, 'e4 e5');
    await zed.call('deleteAccount');
    expect((await it.black.ending()).result).toBe('0-1');
    expect((await it.white.closed).code).toBe(CLOSED.signedOut);
    expect(await everything()).not.toMatch(/Zebedee|diary/);
    const { records } = await it.ben.call('pull', { after: 0 });
    expect(JSON.parse(records[0].body).seats.white.name).toBe('Former member');
  });

  test('what an opponent has stored cannot stop a deletion', async () => {
    const it = await newGame(club.url);
    await it.ben.call('push', { records: [record(`${it.id}-black`, 'games')] });
    await play(it, FOOLS_MATE);
    expect((await it.ann.ask('deleteAccount')).status).toBe(200);
  });

  test('making a class takes the key, and is not for a pupil', async () => {
    const { teacher, pupils } = await newClass(club, ['Ann']);
    const make = (who, key) => who.ask('makeClass', { key, name: 'Mine' });
    expect((await make(teacher, 'WRONG')).message).toMatch(/not the teacher/);
    expect((await make(pupils[0], club.teacherKey)).status).toBe(403);
    expect((await teacher.call('lobby')).teaching).toHaveLength(1);
  });

  test('a teacher renames and removes pupils', async () => {
    const it = await newClass(club, ['Ann', 'Ben']);
    const [ann, ben] = it.pupils;
    const rename = (name) =>
      it.teacher.ask('renamePupil', { pupilId: ann.id, name });
    expect((await rename('ben')).message).toMatch(/Two pupils/);
    await rename('Anna');
    const page = await ben.open();
    await it.teacher.call('removePupil', { pupilId: ben.id });
    expect((await page.closed).code).toBe(CLOSED.signedOut);
    expect((await it.view()).pupils).toMatchObject([
      { name: 'Anna', isSignedIn: true },
    ]);
  });

  test('a new card ends the old card, tokens and sockets', async () => {
    const { teacher, classId, pupils } = await newClass(club, ['Ann', 'Ben']);
    const [ann, ben] = pupils;
    const page = await ann.open();
    const asked = { classId, pupilIds: [ann.id] };
    const { cards } = await teacher.call('newCards', asked);
    expect((await page.closed).code).toBe(CLOSED.signedOut);
    expect([await statusOf(ann), await statusOf(ben)]).toEqual([401, 200]);
    await expect(ann.open()).rejects.toThrow(/signed out/);
    await expect(signIn(ann.code)).rejects.toThrow(/does not fit/);
    expect((await signIn(cards[0].code)).id).toBe(ann.id);
  });

  test('a teacher assigns work, and sees what is done', async () => {
    const { teacher, classId, pupils } = await newClass(club, ['Ann']);
    const [ann] = pupils;
    const page = await ann.open();
    const assignments = [{ kind: 'puzzles', id: 'fork' }];
    await teacher.call('assign', { classId, assignments });
    await page.next('changed');
    expect((await ann.call('lobby')).pupilOf).toMatchObject({ assignments });
    await ann.call('push', { records: [record('a'), record('b', 'games')] });
    const { records } = await teacher.call('pupilWork', { pupilId: ann.id });
    expect(records.map(({ id }) => id)).toEqual(['a', 'b']);
  });

  test('a round is played, typed in, and counted for the term', async () => {
    const it = await newClass(club, ['A', 'B', 'C', 'D', 'E', 'Absent']);
    const { teacher, classId } = it;
    const present = it.pupils.slice(0, 5);
    const { id: roundId, boards } = await it.startRound(true, present);
    expect(boards.map(({ isLive }) => isLive)).toEqual([true, true, false]);
    expect((await it.view()).live).toHaveLength(2);
    const watching = await teacher.open(boards[0].gameId);
    await play(await it.sitAt(boards[0]), FOOLS_MATE);
    expect((await watching.ending()).result).toBe('0-1');
    await expect(it.startRound(true)).rejects.toThrow(/still playing/);
    await teacher.call('setResult', { roundId, board: 2, result: '1/2-1/2' });
    const { standings, live } = await it.view();
    expect(live).toEqual([]);
    expect(standings.map(({ points }) => points)).toEqual([
      1, 1, 0.5, 0.5, 0, 0,
    ]);
    expect((await present[0].call('lobby')).pupilOf.standings).toEqual(
      standings,
    );

    const wooden = await it.startRound(false, present);
    expect(wooden.boards.map(({ gameId }) => gameId)).toEqual([
      null,
      null,
      null,
    ]);
    expect(wooden.boards[2].white).not.toEqual(boards[2].white);
    const bye = { roundId: wooden.id, board: 3, result: '1-0' };
    expect((await teacher.ask('setResult', bye)).status).toBe(404);
    await teacher.call('deleteRound', { roundId: wooden.id });
    expect((await it.view()).standings).toEqual(standings);
    await teacher.call('newTerm', { classId });
    expect((await it.view()).standings[0].points).toBe(0);
    expect((await it.startRound(false)).number).toBe(1);
  });

  test('names stay text in PGN and CSV', async () => {
    const names = ['=1+1,"x"', '\\"] [Result "1-0"] {'];
    const it = await newClass(club, names);
    const [board] = (await it.startRound(true)).boards;
    await play(await it.sitAt(board), FOOLS_MATE);
    const text = async (call) =>
      (await it.teacher.call(call, { classId: it.classId })).text;
    const [White, Black] = [board.white.name, board.black.name];
    expect([White, Black].sort()).toEqual(names);
    const pgn = await text('exportGames');
    expect(
      [...parsePgn(pgn)].map(({ tags }) => Object.fromEntries(tags)),
    ).toMatchObject([
      { White, Black, Result: '0-1', Round: '1.1', Event: 'Rooks' },
    ]);
    expect(pgn).toContain('2. g4');
    const inert = (name) => name.replace(/^=/, "'=");
    expect(
      parse(await text('exportResults'), { bom: true, columns: true }),
    ).toMatchObject([
      { White: inert(White), Black: inert(Black), 'Black points': '1' },
    ]);
  });

  test('a win claimed against a leaver is exported as abandoned', async () => {
    const it = await newClass(club, ['A', 'B']);
    const [board] = (await it.startRound(true)).boards;
    const seats = await it.sitAt(board);
    await play(seats, 'e4 e5');
    await seats.black.close();
    await seats.white.until(({ away }) => away.black);
    await club.pass(GONE_MS);
    await seats.white.do('claim-win');
    await seats.white.ending();
    const { text } = await it.teacher.call('exportGames', {
      classId: it.classId,
    });
    for (const pgn of [
      text,
      pgnOfRecord(recordOf(seats.white.match, 'white')),
    ]) {
      expect(pgn).toMatch(/Termination "abandoned".*Black left the game.*1-0/s);
      expect(pgn).not.toContain('resign');
    }
  });

  test('games that the teacher decided are exported so, in board order', async () => {
    const it = await newClass(club, [...'ABCDEFGH']);
    const { id: roundId, boards } = await it.startRound(true);
    for (const board of boards) {
      await play(await it.sitAt(board), 'e4 e5');
      await it.teacher.call('setResult', {
        roundId,
        board: board.board,
        result: '1-0',
      });
    }
    const { text } = await it.teacher.call('exportGames', {
      classId: it.classId,
    });
    expect(
      [...parsePgn(text)].map(({ tags }) => Object.fromEntries(tags)),
    ).toMatchObject(
      ['1.1', '1.2', '1.3', '1.4'].map((Round) => ({
        Round,
        Result: '1-0',
        Termination: 'adjudication',
      })),
    );
  });

  test('pupils meet, and are watched by, classmates only', async () => {
    const own = await newClass(club, ['Ann', 'Ben', 'Cat']);
    const other = await newClass(club, ['Dan']);
    const [ann, ben, cat] = own.pupils;
    const { id } = await startGame(ann, ben);
    expect((await cat.call('lobby')).watchable).toMatchObject([{ id }]);
    expect((await cat.open(id)).match.id).toBe(id);
    const open = await newGame(club.url);
    expect((await (await cat.open()).watch(open.id)).type).toBe('unseen');
    for (const stranger of [other.teacher, other.pupils[0], open.ann]) {
      expect((await (await stranger.open()).watch(id)).type).toBe('unseen');
      expect(JSON.stringify(await stranger.call('lobby'))).not.toContain(id);
      for (const [host, guest] of [
        [cat, stranger],
        [stranger, cat],
      ]) {
        const { code } = await host.call('invite', { terms: PLAIN });
        for (const call of ['readInvite', 'acceptInvite'])
          expect((await guest.ask(call, { code })).status).toBe(404);
      }
      await cat.call('seek');
      expect((await stranger.call('seek')).gameId).toBeNull();
      await stranger.call('stopWaiting');
    }
    expect((await ann.call('seek')).gameId).toBeTypeOf('string');
  });

  test('deleting a class takes its pupils and games with it', async () => {
    const it = await newClass(club, ['Quentin', 'Quilla']);
    const [board] = (await it.startRound(true)).boards;
    const pages = await it.sitAt(board);
    await play(pages, 'e4 e5');
    expect((await it.teacher.ask('deleteAccount')).status).toBe(409);
    await it.teacher.call('deleteClass', { classId: it.classId });
    expect((await pages.white.closed).code).toBe(CLOSED.signedOut);
    expect(await everything()).not.toMatch(
      new RegExp(`Quentin|${it.classId}|${board.gameId}`),
    );
    await it.teacher.call('deleteAccount');
  });
});
