// Usage: npm run bench:sign-in -- [YEARS...]
// A pupil with so many years of work signs in on a new tablet, on loopback.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../scripts/chromium.js';
import { environmentFor, startClubProcess } from '../scripts/club-process.js';

const RUNS = 3;
const PATIENCE_MS = 60_000;

/** Gives the code on the pupil's card. @param {string} folder @param {string} years */
function makePupil(folder, years) {
  const tool = ['make-class', '--pupils', '1', '--times', years];
  const made = execFileSync(process.execPath, ['scripts/tool.js', ...tool], {
    env: environmentFor({ folder }),
  });
  return JSON.parse(String(made)).pupils[0].code;
}

/** @returns {Promise<number>} */
const countRecords = () =>
  new Promise((done) => {
    const opening = indexedDB.open('adoube');
    opening.onsuccess = () => {
      const names = ['progress', 'practice', 'games', 'mistakes'];
      const reading = opening.result.transaction(names);
      const counts = names.map((it) => reading.objectStore(it).count());
      reading.oncomplete = () =>
        done(counts.reduce((all, { result }) => all + result, 0));
    };
  });

/** @param {string} url @param {string} code */
async function signIn(url, code) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(`${url}club`);
  await page.getByLabel('The code on your class card').fill(code);
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  const coming = page.getByText('More of your work is on its way');
  const all = coming
    .waitFor()
    .then(() =>
      page.waitForFunction(
        () => !document.body.textContent?.includes('on its way'),
      ),
    )
    .then(seconds);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  // Until the pupil's progress is here, the next lesson is in the first stage.
  await page.waitForFunction(
    () =>
      location.pathname === '/learn' &&
      document.querySelector('[data-stage]') &&
      !document.querySelector('[data-stage]:first-child [aria-current]'),
  );
  const times = { lessons: seconds(), all: await all };
  const records = await page.evaluate(countRecords);
  await page.close();
  return { ...times, records };
}

/** @param {string} years */
async function measure(years) {
  const folder = mkdtempSync(join(tmpdir(), 'adoube-bench-'));
  const code = makePupil(folder, years);
  const club = await startClubProcess({ folder });
  try {
    for (let run = 0; run < RUNS; run++) {
      const { lessons, all, records } = await signIn(club.url, code);
      console.log(
        `${records} records: lessons in ${lessons.toFixed(1)} s, all in ${all.toFixed(1)} s`,
      );
    }
  } finally {
    await club.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

const wanted = process.argv.slice(2);
const browser = await launchChromium();
try {
  for (const years of wanted.length > 0 ? wanted : ['1', '10'])
    await measure(years);
} finally {
  await browser.close();
}
