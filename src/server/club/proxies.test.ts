// The set-ups of docs/hosting.md, with the real programs.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { freePort } from '../../../scripts/postgres.js';
import { PROTOCOL } from '../../club/limits.ts';
import { CLOSED } from '../../club/match/messages.ts';
import {
  hasCaddy,
  hasPgBouncer,
  startCaddy,
  throughPgBouncer,
} from '../test/proxies.ts';
import { startStillClub } from '../test/still-club.ts';
import { freshPlace, hasPostgres } from '../test/stores.ts';
import { FOOLS_MATE, newGame, play } from '../test/visitor.ts';

async function started(place, options?) {
  const club = await startStillClub(place, options);
  onTestFinished(club.stop);
  return club;
}

test.runIf(hasPostgres && hasPgBouncer)(
  'two servers share a game through PgBouncer in session mode',
  async () => {
    const place = await throughPgBouncer(await freshPlace('PostgreSQL'));
    const [first, second] = [await started(place), await started(place)];
    const game = await newGame(first.url, {}, second.url);
    await play(game, FOOLS_MATE);
    expect((await game.white.ending()).result).toBe('0-1');
    const { rows } = await first.store.write((db) =>
      sql`show idle_in_transaction_session_timeout`.execute(db),
    );
    expect(Object.values(rows[0])).toEqual(['10s']);
  },
);

test.runIf(hasCaddy)('the manual’s Caddyfile serves the club', async () => {
  const manual = readFileSync('docs/hosting.md', 'utf8');
  const [, site] = /A whole Caddyfile:\s+```\n([^`]+)/.exec(manual);
  const port = await freePort();
  const origin = `https://localhost:${port}`;
  const club = await started(await freshPlace('SQLite'), {
    publicUrl: `${origin}/`,
    socketsPerAddress: 1,
  });
  const own = site
    .replace('chess.example.org', 'localhost')
    .replace('6464', new URL(club.url).port);
  const tls = { ca: await startCaddy(own, port), family: 4 };

  async function join() {
    const headers = {
      origin,
      'content-type': 'application/json',
      'adoube-protocol': PROTOCOL,
    };
    const url = `${origin}/api/club/join`;
    const asked = request(url, { ...tls, method: 'POST', headers });
    const [answer] = await once(asked.end('{"name":"Ann"}'), 'response');
    return { ...answer.headers, ...(await json(answer)) };
  }
  // Caddy takes a moment to put its new certificate to use.
  await expect.poll(join, { timeout: 30_000 }).toMatchObject({
    name: 'Ann',
    'strict-transport-security': 'max-age=31536000',
  });

  const dial = (headers) =>
    new WebSocket(`${origin}/api/club/socket`, { ...tls, origin, headers });
  const { token } = await join();
  const socket = dial({});
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL, token }));
  expect(String(await once(socket, 'message'))).toContain('"ping"');
  // The address that counts is the one that Caddy saw.
  const posing = dial({ 'x-forwarded-for': '2001:db8::7' });
  expect((await once(posing, 'close'))[0]).toBe(CLOSED.limit);
});

test.runIf(hasPostgres && hasCaddy)(
  'the manual’s Caddyfile for a cluster brings one key to one server',
  async () => {
    const place = await freshPlace('PostgreSQL');
    const servers = [await started(place), await started(place)];
    const manual = readFileSync('docs/hosting.md', 'utf8');
    const [, site] = /for two servers:\s+```\n([^`]+)/.exec(manual);
    const hosts = servers.map(({ url }) => new URL(url).host);
    const own = site
      .replace('chess.example.org', 'localhost')
      .replace(/10\.0\.0\.1(\d):6464/g, (_, n) => hosts[n - 1]);
    const port = await freePort();
    const tls = { ca: await startCaddy(own, port), family: 4 };

    /** Which of the two takes the socket. */
    async function dial(query) {
      const counts = servers.map(({ sockets }) => sockets.all().length);
      const url = `wss://localhost:${port}/api/club/socket${query}`;
      await once(
        new WebSocket(url, tls).on('error', () => {}),
        'open',
      );
      return servers.findIndex((it, i) => it.sockets.all().length > counts[i]);
    }
    await expect.poll(() => dial(''), { timeout: 30_000 }).not.toBe(-1);
    const keyless = [await dial(''), await dial(''), await dial('')];
    expect(new Set(keyless).size).toBe(2);
    const keyFor = [];
    for (let key = 0; !(keyFor[0] && keyFor[1]) && key < 40; key++) {
      const query = `?meet=${key}`;
      const server = await dial(query);
      expect([await dial(query), await dial(query)]).toEqual([server, server]);
      keyFor[server] = query;
    }
    expect(Object.keys(keyFor)).toEqual(['0', '1']);
    await servers[0].stop();
    expect(await dial(keyFor[0])).toBe(1);
  },
);
