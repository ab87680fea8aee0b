// Usage: npm run bench:club -- [--postgres] [--games N] [--seconds N] [--plies N]
// With no `--games` or `--seconds` it goes on to stall.js; `--class` runs only that.
// `--games` is for each server. It fails if a target is missed. It needs
// Linux, for its addresses and for /proc.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import pg from 'pg';
import { startClubProcess } from '../scripts/club-process.js';
import { startPostgres } from '../scripts/postgres.js';
import { linesOf, play, seat } from './club-load.js';

const WARM_UP_MS = 6000;
const TARGET = { p99: 50, megabytes: 500, spread: 1.2 };

const { values } = parseArgs({
  options: {
    postgres: { type: 'boolean' },
    class: { type: 'boolean' },
    games: { type: 'string' },
    seconds: { type: 'string' },
    plies: { type: 'string', default: '80' },
  },
});

function classHolds() {
  const args = ['bench/stall.js', ...(values.postgres ? ['--postgres'] : [])];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}
if (values.class) process.exit(classHolds() ? 0 : 1);

const games = Number(values.games ?? (values.postgres ? 750 : 5000));
const seconds = Number(values.seconds ?? (values.postgres ? 20 : 60));
const plies = Number(values.plies);
/** @type {(n: number, most: number) => boolean} */
const isUpTo = (n, most) => Number.isInteger(n) && n >= 2 && n <= most;
const mostGames = values.postgres ? 3000 : 7000;
if (!(isUpTo(games, mostGames) && isUpTo(seconds, 600) && isUpTo(plies, 200))) {
  console.error(
    `Give 2 to ${mostGames} games, 2 to 600 seconds, and 2 to 200 plies.`,
  );
  process.exit(2);
}

const lines = linesOf(plies);
const folder = fs.mkdtempSync(join(tmpdir(), 'adoube-bench-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));
const cluster = values.postgres && (await startPostgres({ isDurable: true }));

/** @param {string} path */
const proc = (path) => fs.readFileSync(`/proc/${path}`, 'utf8');
/** @param {(string | number)[]} all */
const sum = (all) => all.map(Number).reduce((so, it) => so + it, 0);

/**
 * In microseconds, with that of its children that have ended.
 * @param {number | string | undefined} pid
 */
const cpuOf = (pid) => 1e4 * sum(proc(`${pid}/stat`).split(' ').slice(13, 17));

/** @param {number | undefined} pid */
const peakOf = (pid) =>
  Number(/VmHWM:\s+(\d+)/.exec(proc(`${pid}/status`))?.[1]) * 1.024e-3;

/** @param {number[]} all */
function ranked(all) {
  const sorted = Float64Array.from(all).sort();
  /** @param {number} share */
  return (share) => sorted[Math.ceil(share * all.length) - 1] ?? Number.NaN;
}

/**
 * What PostgreSQL has done so far.
 * @param {string | undefined} url
 */
async function workOf(url) {
  if (!cluster) return {};
  const client = new pg.Client(url);
  await client.connect();
  const { pid } = cluster;
  const children = proc(`${pid}/task/${pid}/children`).trim().split(' ');
  const cpu = sum([pid, ...children].map(cpuOf));
  const { rows } = await client.query(`select
    xact_commit as transactions, wal_sync as flushes, wal_bytes as logged,
    tup_inserted + tup_updated + tup_deleted as rows,
    pg_database_size(datname) as bytes, numbackends - 1 as connections
    from pg_stat_database, pg_stat_wal where datname = current_database()`);
  await client.end();
  return { cpu, ...rows[0] };
}

/** @param {number} count */
async function measure(count, isSplit = false) {
  const url = cluster ? await cluster.freshDatabase() : undefined;
  /** @type {Awaited<ReturnType<typeof startClubProcess>>[]} */
  const servers = [];
  while (servers.length < count)
    servers.push(await startClubProcess({ folder, url }));
  const urls = servers.map((it) => it.url);
  const pairs = await seat({ urls, games: count * games, lines, isSplit });
  await play(pairs, WARM_UP_MS);

  const look = async () => ({
    ...(await workOf(url)),
    servers: sum(servers.map(({ pid }) => cpuOf(pid))),
    generator: sum(Object.values(process.cpuUsage())),
  });
  const before = await look();
  const { waits, lateness } = await play(pairs, 1000 * seconds);
  const after = await look();
  const megabytes = Math.max(...servers.map(({ pid }) => peakOf(pid)));
  for (const pair of pairs) pair.leave();
  await Promise.all(servers.map(({ kill }) => kill()));

  /** @param {string} name */
  const each = (name) => (after[name] - before[name]) / waits.length;
  const [wait, late] = [ranked(waits), ranked(lateness)];
  const figures = {
    Games: pairs.length,
    Moves: waits.length,
    'Wait, ms: median': wait(0.5),
    'Wait, ms: p99': wait(0.99),
    'Wait, ms: worst': wait(1),
    "The generator's lateness, ms: p99": late(0.99),
    'Peak memory of a server, MB': megabytes,
    'CPU for a move, µs: servers': each('servers'),
    'CPU for a move, µs: generator': each('generator'),
    ...(cluster && {
      'CPU for a move, µs: PostgreSQL': each('cpu'),
      'For 100 moves: transactions': 100 * each('transactions'),
      'For 100 moves: flushes to disk': 100 * each('flushes'),
      'For 100 moves: rows written': 100 * each('rows'),
      'For a move: bytes logged': each('logged'),
      'For a move: bytes kept': each('bytes'),
      Connections: Number(after.connections),
    }),
  };
  return { figures, p99: wait(0.99), megabytes, cpu: each('servers') };
}

/** @param {Record<string, { figures: Record<string, number> }>} runs */
function print(runs) {
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  for (const [run, { figures }] of Object.entries(runs))
    for (const [name, value] of Object.entries(figures))
      table[name] = { ...table[name], [run]: Math.round(value) };
  console.table(table);
}

/** @type {(holds: boolean, target: string) => void} */
function check(holds, target) {
  console.log(`${holds ? 'Holds' : 'MISSED'}: ${target}`);
  if (!holds) process.exitCode = 1;
}

console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`,
);
if (cluster) {
  const runs = {
    '1 server': await measure(1),
    '2 servers': await measure(2),
    '4 servers': await measure(4),
  };
  print({ ...runs, '2, players apart': await measure(2, true) });
  const costs = Object.values(runs).map(({ cpu }) => cpu);
  const spread = Math.max(...costs) / Math.min(...costs);
  check(
    spread <= TARGET.spread,
    `the servers' CPU for a move is level within a fifth (${spread.toFixed(2)})`,
  );
} else {
  const run = await measure(1);
  print({ SQLite: run });
  check(run.p99 <= TARGET.p99, `p99 within ${TARGET.p99} ms`);
  check(run.megabytes < TARGET.megabytes, `under ${TARGET.megabytes} MB`);
}
if (!values.games && !values.seconds)
  check(classHolds(), 'no class delays a move by more than 50 ms');
process.exit();
