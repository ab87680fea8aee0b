// Fails if the library's smallest use, or a first screen, outgrows its budget.
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { launchChromium } from './chromium.js';
import { ROOT } from './run.js';
import { serveBuiltApp } from './serve.js';

process.chdir(ROOT);

const PROGRAM = `
import { makeFen, parseFen, parseSan, parseUci, unwrap } from '../dist/rules/index.js';
const position = unwrap(parseFen(process.argv[2]));
const move = parseSan(position, process.argv[3]) ?? parseUci(position, process.argv[3]);
console.log(makeFen(position.play(move)));
`;

async function libraryBytes() {
  const input = './.cache/play-from-fen.js';
  mkdirSync('.cache', { recursive: true });
  writeFileSync(input, PROGRAM);
  const { output } = await build({
    input,
    write: false,
    output: { minify: true },
  });
  return gzipSync(output[0].code).length;
}

/**
 * All that a browser with an empty cache fetches to show a page.
 * @param {import('@playwright/test').Browser} browser
 * @param {string} url
 */
async function screenBytes(browser, url) {
  const page = await browser.newPage();
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  /** @type {Promise<Buffer>[]} */
  const fonts = [];
  page.on('response', (response) => {
    (response.request().resourceType() === 'font' ? fonts : bodies).push(
      response.body(),
    );
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('heading', { level: 1 }).waitFor();
  // A later answer would be read as the browser closes.
  page.removeAllListeners('response');
  return { app: await gzipped(bodies), fonts: await gzipped(fonts) };
}

/** @param {Promise<Buffer>[]} bodies */
async function gzipped(bodies) {
  const files = await Promise.all(bodies);
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
}

/**
 * @param {string} name
 * @param {number} bytes
 * @param {number} budget
 */
function check(name, bytes, budget) {
  const fits = bytes <= budget * 1000;
  const size = `${(bytes / 1000).toFixed(1)} KB gzipped, of ${budget}`;
  console.log(`${fits ? 'ok' : 'TOO LARGE'} ${name}: ${size}`);
  if (!fits) process.exitCode = 1;
}

check('playing moves from a FEN', await libraryBytes(), 15);
const [server, browser] = [
  await serveBuiltApp('dist/cli/main.js'),
  await launchChromium(),
];
try {
  for (const path of ['', 'play', 'learn', 'practice', 'games']) {
    const { app, fonts } = await screenBytes(browser, server.url + path);
    check(`first screen at /${path}`, app, 150);
    check('  and its fonts', fonts, 80);
  }
} finally {
  await browser.close();
  server.stop();
}
