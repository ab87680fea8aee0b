// Usage: npm run bench:app -- [first-screen] [play] [memory] [history]
// The built app in Chromium, on a phone's screen, with its CPU slowed four times.

import { launchChromium } from '../scripts/chromium.js';
import { serveBuiltApp } from '../scripts/serve.js';
import { writeHistory } from './history.js';
import { playGame, watchFrames } from './player.js';

const SLOWDOWN = 4;
const LINK = {
  downloadThroughput: 1.25e6,
  uploadThroughput: 1.25e6,
  latency: 40,
  offline: false,
};
const LOADS = 5;
const WARM_UP_GAMES = 10;
const GAMES = 20;

const server = await serveBuiltApp('dist/cli/main.js');
const browser = await launchChromium();

async function slowPhone(rate = SLOWDOWN) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return { page, devtools };
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  const at = (/** @type {number} */ share) =>
    sorted[Math.floor((sorted.length - 1) * share)];
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)}, worst ${at(1)}, of ${sorted.length}`;
}

/** Until the frame that shows its main button, with an empty cache. @param {string} path */
async function loadOnce(path) {
  const { page, devtools } = await slowPhone();
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINK);
  await page.addInitScript(function look() {
    const isUsable = document.querySelector('main [data-look=primary]');
    requestAnimationFrame(() =>
      isUsable ? performance.mark('usable') : look(),
    );
  });
  await page.goto(server.url + path, { waitUntil: 'commit' });
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName('usable')[0]?.startTime,
    null,
    { polling: 500 },
  );
  const ms = Number(await mark.jsonValue());
  await page.close();
  return ms;
}

async function firstScreen() {
  for (const path of ['', 'learn', 'play']) {
    const times = [];
    while (times.length < LOADS) times.push(await loadOnce(path));
    console.log(`First screen at /${path}: ${summary(times)}`);
  }
}

/** @param {import('@playwright/test').Page} page */
async function sitDown(page) {
  await page.goto(server.url);
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 });
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.getByRole('button', { name: 'Resign' }).waitFor();
}

/** Teaching games, in which the coach looks over every move. */
async function play() {
  const { page } = await slowPhone();
  await sitDown(page);
  const frames = await page.evaluateHandle(watchFrames);
  for (const seed of [1, 2]) await playGame(page, seed, 30);
  const { drawn, tasks } = await frames.jsonValue();
  console.log(`A move drawn: ${summary(drawn)}`);
  console.log(`Tasks over 50 ms: ${tasks.map(Math.round).join(' ') || 'none'}`);
  await page.close();
}

async function memory() {
  const { page, devtools } = await slowPhone();
  await sitDown(page);
  for (let games = 1; games <= WARM_UP_GAMES + GAMES; games++) {
    await playGame(page, games, 4);
    if (games % 10 > 0) continue;
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send(
      'Memory.getDOMCounters',
    );
    console.log(
      `After ${games} games: ${(usedSize / 1e6).toFixed(2)} MB of heap, ${nodes} nodes, ${jsEventListeners} listeners, ${page.workers().length} Workers`,
    );
  }
  await page.close();
}

const HISTORIES = [
  { attempts: 0, games: 0 },
  { attempts: 10_000, games: 300 },
  { attempts: 100_000, games: 3000 },
];

/** What each page shows only once it has read the learner's records. */
const READY = {
  '': 'main [data-look=primary]',
  practice: 'main [href$=mistakes] small',
  games: 'main :is([data-look=primary], li)',
};

/** @param {typeof READY} ready */
function watchPage(ready) {
  const selector = Object(ready)[location.pathname.slice(1)];
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries())
      performance.mark('task', { detail: duration });
  }).observe({ type: 'longtask' });
  requestAnimationFrame(function look() {
    const text = document.querySelector(selector)?.textContent;
    const isReady = !!text && text !== '…';
    requestAnimationFrame(isReady ? () => performance.mark('ready') : look);
  });
}

/** @param {import('@playwright/test').Page} page @param {string} path */
async function timeToReady(page, path) {
  await page.goto(server.url + path, { waitUntil: 'commit' });
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName('ready')[0]?.startTime,
    null,
    { polling: 500, timeout: 120_000 },
  );
  return Math.round(Number(await mark.jsonValue()));
}

/** The longest task after a return to the window. @param {import('@playwright/test').Page} page */
async function freezeOnReturn(page) {
  await page.waitForTimeout(3000);
  return page.evaluate(async () => {
    performance.clearMarks('task');
    dispatchEvent(new Event('focus'));
    await new Promise((done) => setTimeout(done, 2000));
    const tasks = performance.getEntriesByName('task');
    return Math.max(0, ...tasks.map((it) => Object(it).detail));
  });
}

/** @param {(typeof HISTORIES)[number]} size */
async function phoneWith(size) {
  const { page, devtools } = await slowPhone(1);
  await page.goto(server.url);
  await page.getByText('Ready offline').waitFor({ timeout: 60_000 });
  await page.goto(`${server.url}licences.txt`);
  await writeHistory(page, size);
  await page.addInitScript(watchPage, READY);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

/** A first visit fills the caches. Then the phones take turns, and each keeps its best time. */
async function history() {
  const phones = [];
  for (const size of HISTORIES)
    phones.push({ size, page: await phoneWith(size) });
  for (const path of ['practice', 'games', '']) {
    const runs = phones.map((it) => ({ ...it, first: 0, best: Infinity }));
    for (const it of runs) it.first = await timeToReady(it.page, path);
    for (let round = 0; round < LOADS; round++)
      for (const it of runs)
        it.best = Math.min(it.best, await timeToReady(it.page, path));
    for (const { size, page, first, best } of runs) {
      const ratio = (best / (runs[0]?.best ?? best)).toFixed(2);
      console.log(
        `/${path} with ${size.attempts} practice records and ${size.games} games: ${best} ms, ${ratio} times empty; first visit ${first} ms; longest task on return ${await freezeOnReturn(page)} ms`,
      );
    }
  }
  for (const { page } of phones) await page.close();
}

const wanted = process.argv.slice(2);
try {
  for (const [name, measure] of Object.entries({
    'first-screen': firstScreen,
    play,
    memory,
    history,
  }))
    if (wanted.length === 0 || wanted.includes(name)) await measure();
} finally {
  await browser.close();
  server.stop();
}
