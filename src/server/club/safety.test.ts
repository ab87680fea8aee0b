import { expect, onTestFinished, test } from 'vitest';
import { CODE_LENGTHS } from '../../club/codes.ts';
import { LIMITS, PROTOCOL } from '../../club/limits.ts';
import { CLOSED } from '../../club/match/messages.ts';
import { sharedClub, startStillClub } from '../test/still-club.ts';
import { freshPlace, onBothStores } from '../test/stores.ts';
import {
  inStep,
  newAddress,
  newClass,
  newGame,
  PLAIN,
  play,
  startGame,
  Visitor,
} from '../test/visitor.ts';

const PUBLIC = 'https://chess.example';

const times = (count, work) =>
  Promise.all(Array.from({ length: count }, (_, i) => work(i)));

/** For a limit that is too far off to reach in a test. */
function lower(name, value) {
  const usual = LIMITS[name];
  LIMITS[name] = value;
  onTestFinished(() => void Object.assign(LIMITS, { [name]: usual }));
}

const limited = (pattern) => ({
  error: 'limit',
  message: expect.stringMatching(pattern),
  fact: expect.objectContaining({ kind: expect.any(String) }),
});

const record = (more) => ({
  records: [{ store: 'games', id: 'a', at: 0, body: '{}', ...more }],
});

test('a year of guessing from one address is unlikely to find a code', () => {
  const guesses = LIMITS.wrongCodesPerMinutePerAddress * 60 * 24 * 365;
  const chance = (kind, live) => (guesses * live) / 32 ** CODE_LENGTHS[kind];
  expect(chance('signIn', 10_000)).toBeLessThan(1e-6);
  expect(chance('invite', 100)).toBeLessThan(0.01);
  expect(chance('teacher', 1)).toBeLessThan(1e-20);
});

test.each([
  ['a byte too long', 'x'.repeat(LIMITS.messageBytes + 1), 1009, /4096 bytes/],
  ['of megabytes', 'x'.repeat(3_000_000), 1009, /4096 bytes/],
  ['that is not UTF-8', Buffer.from([0xff]), 1007, /does not know/],
])('a message %s gets a reason, and no stack', async (_, data, code, words) => {
  const lines = [];
  const log = { write: (line) => lines.push(line) };
  const club = await startStillClub(await freshPlace('SQLite'), { log });
  onTestFinished(club.stop);
  const page = await (await club.join('Ann')).open();
  page.socket.send(data, { binary: false });
  const reason = expect.stringMatching(words);
  expect(await page.closed).toEqual({ code, reason });
  expect(page.heard.at(-1).type).toBe('closing');
  expect(lines.join()).not.toMatch(/stack|"level":50/);
});

test('a host may give one address more sockets, and so more joins', async () => {
  lower('socketsPerAddress', 1);
  lower('joinsPerHourPerAddress', 1);
  const options = { trustProxy: undefined, socketsPerAddress: 3 };
  const club = await startStillClub(await freshPlace('SQLite'), options);
  onTestFinished(club.stop);
  const members = await times(3, (i) => club.join(`Pupil ${i}`));
  await Promise.all(members.map((it) => it.open()));
  await expect(members[0].open()).rejects.toThrow(/may have 3 pages/);
  await expect(club.join('Dan')).rejects.toThrow(/people have joined/);
});

onBothStores((store) => {
  const club = sharedClub(store, { publicUrl: `${PUBLIC}/` });

  test('a class of 40 behind one address signs in and plays', async () => {
    const names = await times(40, (i) => `Pupil ${i}`);
    const it = await newClass(club, names, newAddress());
    const { boards } = await it.startRound(true);
    const wall = await it.teacher.open();
    for (const { gameId } of boards)
      expect((await wall.watch(gameId)).type).toBe('steps');
    await Promise.all([
      ...it.pupils.map((pupil) => pupil.call('lobby')),
      ...boards.map(async (board) => play(await it.sitAt(board), 'e4 e5')),
    ]);
    expect((await it.view()).live).toHaveLength(20);
  });

  test('nobody moves, or resigns, for the other player', async () => {
    const it = await newGame(club.url);
    const asWhite = { color: 'white' };
    expect(await it.black.do('move', { move: 'e4', ...asWhite })).toMatch(
      /turn/,
    );
    await play(it, 'd4 d5');
    await it.black.do('resign', asWhite);
    await inStep(it.white, it.black);
    expect((await it.white.ending()).result).toBe('1-0');
    const other = await newGame(club.url);
    const order = other.white.order({ type: 'move', move: 'e4' });
    expect((await it.white.submit(order)).denial).toMatch(/two players/);
  });

  test('only the club’s own pages are answered', async () => {
    const ann = await club.join('Ann');
    for (const origin of [new URL(club.url).origin, PUBLIC]) {
      expect((await ann.ask('lobby', {}, { origin })).status).toBe(200);
      await ann.dial({ origin });
    }
    for (const origin of ['null', `${PUBLIC}.test`, 'http://127.0.0.1']) {
      expect((await ann.ask('lobby', {}, { origin })).status).toBe(403);
      await expect(ann.dial({ origin })).rejects.toThrow(/403/);
    }
  });

  test('the club’s page has a strict CSP', async () => {
    const { headers } = await fetch(`${club.url}club`);
    const policy = headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/'unsafe-|\*|http/);
  });

  test.each([
    ['join', { name: ' ' }, /missing/],
    ['join', { name: 'x'.repeat(25) }, /24 letters/],
    ['join', { name: 'a\u202eb' }, /hidden sign/],
    ['join', { name: 'a\ud800' }, /hidden sign/],
    ['join', { name: true }, /“name”/],
    ['join', '{', /only JSON/],
    ['join', { name: 'x'.repeat(LIMITS.callBytes) }, /too much/],
    ['signIn', { code: '\0' }, /does not fit/],
    ['readInvite', { code: "' or 1=1 --" }, /does not lead/],
    ['seek', { timeControl: { mainMs: 0, incrementMs: 0 } }, /no time/],
    ['pull', { after: 0.5 }, /“after”/],
    ['push', record({ id: 'a\0' }), /“records.0.id”/],
    ['push', record({ body: '"\ud800"' }), /“records.0.body”/],
    ['push', record({ body: '{' }), /“records.0.body”/],
    ['push', record({ body: '1'.repeat(LIMITS.recordBytes + 1) }), /too large/],
    ['push', record({ body: '1'.repeat(LIMITS.syncBytes) }), /too much/],
  ])('a bad %s is refused in words (%#)', async (name, body, words) => {
    const { status, message } = await (await club.join('Ann')).ask(name, body);
    expect(message).toMatch(words);
    expect(status).toBeLessThan(500);
  });

  test.each([1e300, 1e-320, -0.5])('a record may be dated %d', async (at) => {
    const ann = await club.join('Ann');
    expect((await ann.ask('push', record({ at }))).status).toBe(200);
  });

  test('a bad message closes its socket, with the reason', async () => {
    const ann = await club.join('Ann');
    const say = { type: 'say', phrase: 'Meet me after school' };
    for (const text of [
      '{',
      'null',
      JSON.stringify({ type: 'do', game: 'a', id: 'a', seen: 0, command: say }),
    ]) {
      const page = await ann.open();
      page.socket.send(text);
      expect((await page.closed).code).toBe(CLOSED.invalid);
    }
    const endOf = async (message) => {
      const page = await ann.dial();
      page.send(message);
      return (await page.closed).code;
    };
    const hello = { type: 'hello', protocol: PROTOCOL, token: ann.token };
    expect(await endOf({ type: 'pong' })).toBe(CLOSED.invalid);
    expect(await endOf({ ...hello, token: '' })).toBe(CLOSED.signedOut);
    expect(await endOf({ ...hello, protocol: 0 })).toBe(CLOSED.outdated);
    const old = await ann.ask('lobby', {}, { 'adoube-protocol': '0' });
    expect(old.error).toBe('outdated');
  });

  test('a socket that sends too fast is closed', async () => {
    const page = await (await club.join('Ann')).open();
    await times(LIMITS.messagesPerTenSeconds, () =>
      page.send({ type: 'pong' }),
    );
    expect(await page.closed).toMatchObject({
      code: CLOSED.limit,
      reason: expect.stringMatching(/400 messages/),
    });
  });

  test('sockets are limited by member, address and server', async () => {
    const ann = await club.join('Ann');
    const [first] = await times(LIMITS.socketsPerMember, () => ann.open());
    await expect(ann.open()).rejects.toThrow(/4003.*8 tabs/);
    await first.close();
    await expect.poll(() => ann.open(), { timeout: 30_000 }).toBeTruthy();
    lower('socketsPerAddress', 2);
    const ben = await club.join('Ben');
    await times(2, () => ben.open());
    await expect(ben.open()).rejects.toThrow(/4003 One address/);
    lower('socketsPerServer', 2);
    await expect((await club.join('Cat')).open()).rejects.toThrow(/full/);
  });

  test('open games, and games watched, are limited', async () => {
    const [ann, ben] = await times(2, (i) => club.join(`Player ${i}`));
    const ids = [];
    while (ids.length < LIMITS.openGamesPerMember)
      ids.push((await startGame(ann, ben)).id);
    expect(await ann.ask('seek')).toMatchObject(limited(/3 games open/));
    const cat = await club.join('Cat');
    const { code } = await cat.call('invite', { terms: PLAIN });
    expect((await ben.ask('acceptInvite', { code })).status).toBe(429);
    lower('watchedPerSocket', 1);
    const page = await cat.open(ids[0]);
    expect((await page.watch(ids[1])).denial).toMatch(/games at once/);
    lower('openGames', 3);
    await club.sweep();
    expect(await cat.ask('seek')).toMatchObject(limited(/full/));
    lower('openGames', 1000);
    await club.sweep();
    await cat.call('seek');
  });

  test('guesses are limited, even when made all at once', async () => {
    const { code } = await club.join('Ann');
    const guesser = new Visitor(club.url);
    const most = LIMITS.wrongCodesPerMinutePerAddress;
    const answers = await times(most + 5, () =>
      guesser.ask('signIn', { code: 'WRONG' }),
    );
    expect(answers.filter(({ status }) => status === 404)).toHaveLength(most);
    expect(await guesser.ask('signIn', { code })).toMatchObject(
      limited(/wrong codes/),
    );
    await new Visitor(club.url).signIn(code);
    await club.pass(61_000);
    await guesser.signIn(code);
  });

  test('devices, pupils, classes and stored work are limited', async () => {
    const { teacher, classId, pupils } = await newClass(club, ['Ann']);
    const names = await times(LIMITS.pupilsPerClass, (i) => `Pupil ${i}`);
    expect(await teacher.ask('addPupils', { classId, names })).toMatchObject(
      limited(/60 pupils/),
    );
    lower('classesPerTeacher', 1);
    const asked = { key: club.teacherKey, name: 'Second' };
    expect((await teacher.ask('makeClass', asked)).status).toBe(429);
    for (const limit of ['recordsPerMember', 'bytesPerMember']) {
      lower(limit, 0);
      expect((await teacher.ask('push', record())).status).toBe(429);
      LIMITS[limit] = 10;
    }
    expect((await teacher.call('holdings')).keys).toEqual([]);
    lower('devicesPerMember', 1);
    await new Visitor(club.url).signIn(pupils[0].code);
    expect((await pupils[0].ask('lobby')).status).toBe(401);
  });

  test('calls and joins are limited by an address that cannot be made up', async () => {
    lower('callsPerMinutePerAddress', 4);
    lower('joinsPerHourPerAddress', 2);
    const place = await freshPlace(store);
    const direct = await startStillClub(place, { trustProxy: undefined });
    onTestFinished(direct.stop);
    await times(2, () => direct.join('Ann'));
    for (const words of [/people have joined/, /joined/, /has been asked/])
      await expect(direct.join('Ann')).rejects.toThrow(words);
  });
});
