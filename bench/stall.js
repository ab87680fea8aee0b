// Usage: node bench/stall.js [--postgres] [--rounds N], or npm run bench:club -- --class
// A class of 60 with a year of work and a term of rounds does all that it can,
// while other games move. It fails if one of their moves waits too long.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import Database from 'libsql';
import pg from 'pg';
import { environmentFor, startClubProcess } from '../scripts/club-process.js';
import { startPostgres } from '../scripts/postgres.js';
import { deedsOf } from './stall-deeds.js';
import { Page } from './stall-page.js';

/** @import { Place } from '../scripts/club-process.js' */

const MOST_MS = 50;
/** Longer than the club and its pages keep news waiting. */
const QUIET_MS = 1500;
const LOOK_MS = 20;

const { values } = parseArgs({
  options: {
    postgres: { type: 'boolean' },
    rounds: { type: 'string', multiple: true, default: ['30', '300'] },
  },
});
const scratch = fs.mkdtempSync(join(tmpdir(), 'adoube-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
const cluster = values.postgres && (await startPostgres({ isDurable: true }));

/** @param {number | undefined} pid */
function cpuMs(pid) {
  const fields = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');
  return 10 * (Number(fields[13]) + Number(fields[14]));
}

/** A deletion goes on after it is answered. @param {Place} place */
async function hasRemains({ url, folder = '' }) {
  const query = 'select id from remains limit 1';
  if (url) {
    const client = new pg.Client(url);
    await client.connect();
    return !!(await client.query(query).finally(() => client.end())).rowCount;
  }
  const file = new Database(join(folder, 'club.db'));
  const { length } = file.prepare(query).all();
  file.close();
  return length > 0;
}

async function untilQuiet() {
  for (let quiet = 0; quiet < QUIET_MS; await sleep(LOOK_MS))
    quiet = Page.asking > 0 ? 0 : quiet + LOOK_MS;
}

/** @param {string} label @param {(string | number)[]} cells */
function print(label, ...cells) {
  const texts = cells.map((it) => (typeof it === 'number' ? it.toFixed() : it));
  console.log(label.padEnd(44) + texts.map((it) => it.padStart(12)).join(''));
}

/** Gives the longest that a move waited. @param {string} rounds */
async function tryClass(rounds) {
  const place = cluster
    ? { url: await cluster.freshDatabase() }
    : { folder: join(scratch, rounds) };
  const made = execFileSync(
    process.execPath,
    ['scripts/tool.js', 'make-class', '--rounds', rounds],
    { env: environmentFor(place), encoding: 'utf8' },
  );
  const server = await startClubProcess(place);
  const { url, pid } = server;
  const games = new Worker(new URL('stall-games.js', import.meta.url), {
    workerData: { url, pid },
  });
  async function longestSince() {
    games.postMessage('');
    return (await once(games, 'message'))[0];
  }
  const deeds = await deedsOf(server, JSON.parse(made));
  await untilQuiet();
  await longestSince();
  const title = `${rounds} rounds on ${cluster ? 'PostgreSQL' : 'SQLite'}, in ms`;
  print(title, 'Took', 'CPU', 'Move waited', 'Loop busy');
  let worst = 0;
  for (const [name, deed] of Object.entries(deeds)) {
    const [from, cpuFrom] = [performance.now(), cpuMs(pid)];
    await deed();
    while (await hasRemains(place)) await sleep(500);
    const took = performance.now() - from;
    await untilQuiet();
    const { wait, busy } = await longestSince();
    print(name, took, cpuMs(pid) - cpuFrom, wait, busy);
    worst = Math.max(worst, wait);
  }
  await games.terminate();
  await server.stop();
  return worst;
}

for (const rounds of values.rounds) {
  if ((await tryClass(rounds)) <= MOST_MS) continue;
  console.error(`A move waited for more than ${MOST_MS} ms.`);
  process.exitCode = 1;
}
process.exit();
