// Usage: npm run bench:club -- [--postgres] [--games N] [--seconds N]
// Games on loopback, each moving every two seconds, timed until the opponent
// sees the move. It needs Linux, for its addresses and for /proc.
import { once } from 'node:events';
import * as fs from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startClubProcess } from '../scripts/club-process.js';
import { startPostgres } from '../scripts/postgres.js';
import { Member } from './club-member.js';
import { seededGames } from './games.js';
import { adoube } from './libraries.js';

const MOVE_MS = 2000;
const WARM_UP_MS = 4000;
const SEATED_AT_ONCE = 50;
const TERMS = {
  timeControl: { mainMs: 600_000, incrementMs: 5000 },
  ...{ isTeaching: false, touchMove: false, dots: true },
};

const { values } = parseArgs({
  options: {
    postgres: { type: 'boolean' },
    games: { type: 'string', default: '2000' },
    seconds: { type: 'string', default: '160' },
  },
});
const [count, seconds] = [Number(values.games), Number(values.seconds)];
if (!(count >= 1 && count <= 5000 && seconds >= 2 && seconds <= 600)) {
  console.error('Give 1 to 5000 games, and 2 to 600 seconds.');
  process.exit(2);
}

/** @param {string[]} sans */
function staysOpen(sans) {
  const game = sans.reduce(
    (so, move) =>
      so.ending ? so : adoube.unwrap(adoube.act(so, { type: 'move', move }, 0)),
    adoube.startGame({}, 0),
  );
  return !game.ending;
}

const lines = seededGames().filter(staysOpen);
const folder = fs.mkdtempSync(join(tmpdir(), 'adoube-bench-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

async function startServers() {
  if (!values.postgres) return [await startClubProcess({ folder })];
  const cluster = await startPostgres({ isDurable: true });
  const url = await cluster.freshDatabase();
  return [await startClubProcess({ url }), await startClubProcess({ url })];
}

const servers = await startServers();

/**
 * With two servers, opponents are always on different ones.
 * @param {number} i
 */
async function seat(i) {
  /** @param {number} n */
  const member = (n) =>
    new Member(servers[(n + i) % servers.length]?.url ?? '', n);
  const [white, black] = [member(2 * i), member(2 * i + 1)];
  await Promise.all([white.join(), black.join()]);
  const invite = await white.call('invite', { terms: TERMS, color: 'white' });
  const { gameId = '' } = await black.call('acceptInvite', invite);
  await Promise.all([white.sit(gameId), black.sit(gameId)]);
  return { white, black };
}

/** @typedef {Awaited<ReturnType<typeof seat>>} Seats */

/** @param {Seats} seats */
async function resignAndRematch({ white, black }) {
  white.do({ type: 'resign' });
  await Promise.all([once(white, 'end'), once(black, 'end')]);
  await Promise.all(
    [white, black].map(async (member) => {
      member.do({ type: 'rematch' });
      const [{ game }] = await once(member, 'rematch');
      await member.sit(game);
    }),
  );
  return { white: black, black: white };
}

/** @type {number[]} */
const waits = [];
let finished = 0;

/**
 * The first games stop after 2 to 80 plies, so that games end all the time.
 * @param {Seats} seats
 * @param {number} i
 * @param {number} from
 */
async function playOn(seats, i, from) {
  const line = lines[i % lines.length] ?? [];
  let [ply, last] = [0, 2 + ((i * 37) % (line.length - 1))];
  const first = from - WARM_UP_MS + (i * MOVE_MS) / count;
  for (let due = first; due < from + 1000 * seconds; due += MOVE_MS) {
    await sleep(Math.max(0, due - performance.now()));
    const { white, black } = seats;
    const [mover, opponent] = ply % 2 ? [black, white] : [white, black];
    mover.do({ type: 'move', move: line[ply++] ?? '' });
    const own = once(mover, 'move');
    await once(opponent, 'move');
    // From when it was due, so that falling behind cannot hide a wait.
    if (due >= from) waits.push(performance.now() - due);
    await own;
    if (ply < last) continue;
    seats = await resignAndRematch(seats);
    [ply, last] = [0, line.length];
    finished++;
  }
}

/** @param {string} path */
const proc = (path) => fs.readFileSync(`/proc/${path}`, 'utf8');
/** @param {string[]} ticks */
const sum = (ticks) => ticks.reduce((so, it) => so + Number(it), 0);

/** In hundredths of a second: each server's, this program's, the machine's. */
function cpuTimes() {
  const [user = '', nice = '', system = '', , , ...interrupts] = proc('stat')
    .split(/\s+/)
    .slice(1, 8);
  return [
    ...[...servers, process].map(({ pid }) =>
      sum(proc(`${pid}/stat`).split(' ').slice(13, 15)),
    ),
    sum([user, nice, system, ...interrupts]),
  ];
}

/** @type {Seats[]} */
const tables = [];
while (tables.length < count) {
  const length = Math.min(SEATED_AT_ONCE, count - tables.length);
  const batch = Array.from({ length }, (_, i) => seat(tables.length + i));
  tables.push(...(await Promise.all(batch)));
}

const from = performance.now() + WARM_UP_MS;
const [before] = await Promise.all([
  sleep(WARM_UP_MS).then(cpuTimes),
  ...tables.map((seats, i) => playOn(seats, i, from)),
]);
const took = (performance.now() - from) / 1000;
const cpu = cpuTimes().map((it, i) =>
  Math.round((it - (before[i] ?? 0)) / took),
);
const peaks = servers.map(({ pid }) =>
  Math.round(
    Number(/VmHWM:\s+(\d+)/.exec(proc(`${pid}/status`))?.[1]) * 1.024e-3,
  ),
);
waits.sort((a, b) => a - b);
/** @param {number} share */
const wait = (share) => waits[Math.ceil(share * waits.length) - 1]?.toFixed(1);

console.log(`${values.postgres ? 'Two servers on PostgreSQL' : 'One server on SQLite'}, Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}
${count} games at once: ${waits.length} moves in ${took.toFixed(0)} s, and ${finished} games finished
Until the opponent sees a move, ms: median ${wait(0.5)}, p99 ${wait(0.99)}, p99.9 ${wait(0.999)}, worst ${wait(1)}
Peak resident memory, MB: ${peaks.join(' and ')}
CPU, % of a core: server ${cpu.slice(0, -2).join(' and ')}, generator ${cpu.at(-2)}, whole machine ${cpu.at(-1)}`);
process.exit();
