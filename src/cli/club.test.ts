// The host's commands, run as a host would run them.
import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { timeLeft } from 'adoube/rules';
import { expect, onTestFinished, test, vi } from 'vitest';
import { environmentFor } from '../../scripts/club-process.js';
import { CLOSED } from '../club/match/messages.ts';
import { startStillClub } from '../server/test/still-club.ts';
import {
  freshFolder,
  freshPlace,
  hasPostgres,
  onBothStores,
} from '../server/test/stores.ts';
import {
  FOOLS_MATE,
  MINUTE,
  newClass,
  newGame,
  play,
  Visitor,
} from '../server/test/visitor.ts';
import { BIN } from './test/run-built.ts';

const run = (place, ...args) =>
  new Promise((resolve) => {
    const env = environmentFor(place);
    execFile(process.execPath, [BIN, ...args], { env }, (error, out, err) =>
      resolve({ status: error?.code ?? 0, text: out + err }),
    );
  });

const failure = (words) => ({ status: 1, text: expect.stringMatching(words) });

async function started(place) {
  const club = await startStillClub(place);
  onTestFinished(club.stop);
  return club;
}

const otherThan = (store) =>
  store === 'SQLite' && hasPostgres ? 'PostgreSQL' : 'SQLite';

onBothStores((store) => {
  test('a backup made during play is restored into the other store', async () => {
    const place = await freshPlace(store);
    const club = await started(place);
    const school = await newClass(club, ['Zoë', 'Ben', 'Cat']);
    const [board] = (await school.startRound(true)).boards;
    await play(await school.sitAt(board), FOOLS_MATE);
    const ids = Array.from({ length: 450 }, (_, i) => `step ${i}`);
    const [pupil] = school.pupils;
    await pupil.call('push', {
      records: ids.map((id) => ({ store: 'progress', id, at: 1, body: '1' })),
    });
    const it = await newGame(club.url, { timeControl: MINUTE });
    await play(it, 'e4 e5');

    const file = join(freshFolder(), 'club.jsonl.gz');
    let saved: unknown;
    run(place, 'backup', file).then((result) => {
      saved = result;
    });
    const busy = await newGame(club.url);
    await play(busy, 'd4 d5');
    while (!saved) await club.join('Latecomer');
    expect(saved).toEqual({
      status: 0,
      text: expect.stringMatching(/classes: 1/),
    });
    expect(fs.statSync(file).mode & 0o077).toBe(0);
    const text = String(gunzipSync(fs.readFileSync(file)));
    const tokens = await club.store.db
      .selectFrom('tokens')
      .selectAll()
      .execute();
    for (const secret of [pupil.token, ...tokens.map(({ hash }) => hash)])
      expect(text).not.toContain(secret);

    const target = await freshPlace(otherThan(store));
    expect((await run(target, 'restore', file)).status).toBe(0);
    const holdings = await pupil.call('holdings');
    const { rounds, standings } = await school.view();
    vi.setSystemTime(Date.now() + 3_600_000);
    const copy = await started(target);
    const signIn = ({ code }) => new Visitor(copy.url).signIn(code);
    expect((await pupil.at(copy.url).ask('lobby')).status).toBe(401);
    const { keys } = await (await signIn(pupil)).call('holdings');
    expect(keys.sort()).toEqual(holdings.keys.sort());
    const teacher = await signIn(school.teacher);
    expect(
      await teacher.call('classroom', { classId: school.classId }),
    ).toMatchObject({ rounds, standings });
    await teacher.call('makeClass', { key: club.teacherKey, name: 'More' });
    const white = await (await signIn(it.ann)).open(it.id);
    await white.move('Nf3');
    expect(white.moves).toBe('e4 e5 Nf3');
    expect(timeLeft(white.match.game.clock, 'white', Date.now())).toBe(60_000);
    expect(await run(target, 'restore', file)).toEqual(failure(/has members/));
  });

  test('a lost teacher key, or teacher’s code, is replaced', async () => {
    const place = await freshPlace(store);
    const club = await started(place);
    const { teacher } = await newClass(club, ['Ann']);
    const codeIn = ({ text }) => /\w{4}(-\w{4})+/.exec(text)[0];
    const key = codeIn(await run(place, 'teacher-key'));
    const make = (key) => teacher.ask('makeClass', { key, name: 'Pawns' });
    expect((await make(club.teacherKey)).status).toBe(404);
    expect((await make(key)).status).toBe(200);
    const page = await teacher.open();
    const code = codeIn(await run(place, 'teacher-key', '--class', 'rooks'));
    expect((await page.closed).code).toBe(CLOSED.signedOut);
    expect((await new Visitor(club.url).signIn(code)).id).toBe(teacher.id);
  });
});

test('a bad backup is refused by its cause, and changes nothing', async () => {
  const place = await freshPlace('SQLite');
  const file = join(freshFolder(), 'club.jsonl.gz');
  expect(await run(place, 'backup', file)).toEqual(failure(/no club in/));
  await (await started(place)).join('Ann');
  await run(place, 'backup', file);
  const whole = fs.readFileSync(file);
  expect(await run(place, 'backup', file)).toEqual(failure(/exists already/));
  const text = String(gunzipSync(whole));
  const target = await freshPlace('SQLite');
  for (const [bytes, words] of [
    [whole.subarray(0, -4), /cut short/],
    [text, /not a backup/],
    [gzipSync(text.replace('"version":3', '"version":4')), /newer version/],
    [gzipSync(text.replace('"Ann"', 'true')), /line \d is damaged/],
  ]) {
    fs.writeFileSync(`${file}.bad`, bytes);
    expect(await run(target, 'restore', `${file}.bad`)).toEqual(failure(words));
  }
  expect((await run(target, 'restore', file)).text).toMatch(/members: 1,/);
});

test('a club that cannot start says why, and exits', async () => {
  const place = await freshPlace('SQLite');
  const { port } = new URL((await started(place)).url);
  expect(await run(place, '--club', '--port', port)).toEqual(failure(/taken/));
  const wrong = await run({ url: 'mysql://secret' }, 'serve', '--club');
  expect(wrong).toEqual(failure(/must start with postgres/));
});
