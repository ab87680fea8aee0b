// Usage: node scripts/setup.js && node bench/tables.js
// Times each ending's tables in Chromium, from starting the Worker until the
// page has them. Every run is a fresh page with an empty cache.
import { launchChromium } from '../scripts/chromium.js';
import { serveBuiltApp } from '../scripts/serve.js';

const RUNS = 5;

const server = await serveBuiltApp('dist/cli/main.js');
const browser = await launchChromium();

/** @param {string} ending */
async function timeOnce(ending) {
  const page = await browser.newPage();
  await page.goto(`${server.url}practice/endings/${ending}`);
  await page.getByText('Your moves').waitFor();
  const ms = await page.evaluate(
    () => performance.getEntriesByName('tables')[0]?.duration ?? Number.NaN,
  );
  await page.close();
  return Math.round(ms);
}

try {
  for (const ending of ['queen', 'rook', 'pawn']) {
    const times = [];
    while (times.length < RUNS) times.push(await timeOnce(ending));
    times.sort((a, b) => a - b);
    console.log(
      `${ending}: median ${times[RUNS >> 1]} ms, worst ${times.at(-1)} ms`,
    );
  }
} finally {
  await browser.close();
  server.stop();
}
