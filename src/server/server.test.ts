import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import { resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startServer } from './server.ts';

const root = resolve('dist/web');
const server = await startServer({ host: '127.0.0.1', port: 0, root });
afterAll(() => server.stop());

const ask = (path, headers = {}) =>
  new Promise((done) =>
    get(server.url, { path, headers }, (it) => done(it.resume())),
  );

test.each(['/', '/play', '/play?game=a.b', '/no/such/page'])(
  '%s is the page',
  async (path) => {
    const { statusCode, headers } = await ask(path);
    expect(statusCode).toBe(200);
    expect(headers['content-type']).toMatch(/html/);
    expect(headers['cache-control']).toBe('no-cache');
    expect(headers['content-security-policy']).toMatch(/^default-src 'self'/);
    expect(JSON.stringify(headers)).not.toMatch(
      /strict-transport|upgrade-insecure/,
    );
  },
);

test.each(['/assets/gone.js', '/engine/gone', '/favicon.ico'])(
  '%s is a 404',
  async (path) => {
    expect((await ask(path)).statusCode).toBe(404);
  },
);

test("a file outside the app's folder is not served", async () => {
  expect((await ask('/../cli/main.js')).statusCode).toBeGreaterThanOrEqual(400);
});

test.each(['br', 'gzip'])(
  'assets come in %s, cached for good',
  async (encoding) => {
    const name = readdirSync(`${root}/assets`).find((it) => it.endsWith('.js'));
    const { headers } = await ask(`/assets/${name}`, {
      'accept-encoding': encoding,
    });
    expect(headers['content-encoding']).toBe(encoding);
    expect(headers['cache-control']).toMatch(/immutable/);
  },
);

test.each([
  ['localhost:6464', 200],
  ['[::1]:6464', 200],
  ['rebound.example', 403],
  ['127.0.0.1.example', 403],
])('on loopback, the Host header %s gets %i', async (host, status) => {
  expect((await ask('/', { host })).statusCode).toBe(status);
});
