// Usage: npm run bench:class -- [--postgres] [--times N]
// A class of 60 after a year, or N times that work: how long the club takes to
// count it as after a restore, and what Progress then costs in Chromium.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { launchChromium } from '../scripts/chromium.js';
import { environmentFor, startClubProcess } from '../scripts/club-process.js';
import { startPostgres } from '../scripts/postgres.js';

const LOADS = 5;
const PUSHES = 40;
/** One for each week of a school year. */
const HOMEWORK = 40;

const { values } = parseArgs({
  options: {
    postgres: { type: 'boolean' },
    times: { type: 'string', default: '1' },
  },
});
const folder = fs.mkdtempSync(join(tmpdir(), 'adoube-bench-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
process.on('SIGINT', () => process.exit(130));

const cluster = values.postgres && (await startPostgres({ isDurable: true }));
const place = cluster ? { url: await cluster.freshDatabase() } : { folder };
const made = execFileSync(
  process.execPath,
  ['scripts/tool.js', 'make-class', '--times', values.times],
  { env: environmentFor(place), encoding: 'utf8' },
);
const { classId, teacher, pupils, lessons } = JSON.parse(made);
const server = await startClubProcess(place);

/** @param {string} name @param {object} body */
async function call(name, body, token = '') {
  const response = await fetch(`${server.url}api/club/${name}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: {
      'content-type': 'application/json',
      'adoube-protocol': '1',
      authorization: `Bearer ${token}`,
    },
  });
  if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
  return response.json();
}

/** @param {() => Promise<unknown>} work */
async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  const at = (/** @type {number} */ share) =>
    sorted[Math.floor((sorted.length - 1) * share)];
  const tail = times.length > 100 ? `, 99th percentile ${at(0.99)}` : '';
  return `median ${at(0.5)} ms${tail}, worst ${at(1)}`;
}

/** `/health` needs no database, so it waits only for the event loop. @param {string} token */
async function countUp(token) {
  let isCounted = false;
  /** @type {number[]} */
  const waits = [];
  async function probe() {
    for (; !isCounted; await sleep(20))
      waits.push(await timeOf(() => fetch(`${server.url}health`)));
  }
  async function ask() {
    for (; !isCounted; await sleep(1000)) {
      const { waiting } = await call('classReports', { classId }, token);
      isCounted = waiting === 0;
    }
  }
  const ms = await timeOf(() => Promise.all([probe(), ask()]));
  console.log(`Counting it all: ${Math.round(ms / 1000)} s`);
  console.log(`  a request meanwhile: ${summary(waits)}`);
}

/** Each brings a step and a puzzle that is new. */
async function timePushes() {
  const { token } = await call('signIn', pupils[0]);
  const times = [];
  for (let n = 0; n < PUSHES; n++) {
    const [id, at] = [`new${n}`, Date.now()];
    const puzzle = { id, fen: '', moves: [], rating: 500, themes: ['fork'] };
    const records = Object.entries({
      progress: { step: lessons[0] },
      practice: { kind: 'puzzle', puzzle },
    }).map(([store, more]) => {
      const record = { version: 1, id, at, result: 'solved', ...more };
      return { store, id, at, body: JSON.stringify(record) };
    });
    await sleep(20);
    times.push(await timeOf(() => call('push', { records }, token)));
  }
  console.log(`A push: ${summary(times)}`);
}

/** In the page: marks the frames in which every row has its figures, and its homework. */
function watchRows() {
  addEventListener('click', () => performance.mark('pressed'), true);
  function look() {
    const rows = [...document.querySelectorAll('tbody tr')];
    const hasAll = (/** @type {string} */ part) =>
      rows.length > 0 && rows.every((row) => row.querySelector(part));
    if (hasAll('td[data-label]')) performance.mark('figures');
    if (hasAll('td a')) performance.mark('homework');
    else requestAnimationFrame(look);
  }
  look();
}

/** @param {import('@playwright/test').Browser} browser */
async function timeProgress(browser) {
  // The service worker would fetch the whole app, for later.
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${server.url}club/card#${teacher.code}`);
  await page.getByRole('link', { name: /Year 4/ }).waitFor();
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await devtools.send('Network.enable');
  await page.addInitScript(watchRows);
  const room = `${server.url}club/class/${classId}`;

  /** @param {() => Promise<unknown>} open */
  async function measure(open) {
    await page.goto('about:blank');
    await devtools.send('Network.clearBrowserCache');
    bytes = 0;
    await open();
    const marks = await page.waitForFunction(() => {
      const [pressed = 0, figures = 0, homework] = [
        'pressed',
        'figures',
        'homework',
      ].map((name) => performance.getEntriesByName(name)[0]?.startTime);
      return homework ? [figures - pressed, homework - pressed] : undefined;
    });
    const [figures = 0, homework = 0] = (await marks.jsonValue()) ?? [];
    await sleep(1000);
    return { figures, homework, bytes };
  }

  const ways = {
    'By its address': () => page.goto(`${room}/progress`),
    async 'By its tab'() {
      await page.goto(`${room}/pupils`);
      await page.getByRole('link', { name: 'Progress' }).click();
    },
  };
  for (const [way, open] of Object.entries(ways)) {
    const loads = [];
    while (loads.length < LOADS) loads.push(await measure(open));
    const most = Math.max(...loads.map((it) => it.bytes));
    console.log(`${way}, from an empty cache: ${Math.round(most / 1000)} KB`);
    console.log(`  the figures: ${summary(loads.map((it) => it.figures))}`);
    console.log(`  and homework: ${summary(loads.map((it) => it.homework))}`);
  }
}

const { token } = await call('signIn', teacher);
await countUp(token);
for (const [n, id] of lessons.slice(0, HOMEWORK).entries()) {
  const terms = { pupilIds: null, due: null, countsEarlier: true };
  const work = { homeworkId: `work${n}`, material: { kind: 'lesson', id } };
  await call('setHomework', { classId, ...work, ...terms }, token);
}
await timePushes();
const browser = await launchChromium();
try {
  await timeProgress(browser);
} finally {
  await browser.close();
  await server.stop();
  if (cluster) cluster.stop();
}
