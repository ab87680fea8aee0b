import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { run } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const SHELL = 'chromium-headless-shell';

/** @param {string} name */
const onPath = (name) =>
  (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));

/** The browser named by ADOUBE_CHROMIUM, else on PATH, else Playwright's. */
function findChromium() {
  const known = [...NAMES.flatMap(onPath), chromium.executablePath()];
  return process.env.ADOUBE_CHROMIUM || known.find((path) => existsSync(path));
}

/** Chromium's shell has no windows to draw, which halves the cost of a test. */
export const findTestChromium = () =>
  process.env.ADOUBE_CHROMIUM ||
  onPath(SHELL).find((path) => existsSync(path)) ||
  findChromium();

export function ensureChromium() {
  if (findChromium()) return;
  const hasApt = onPath('apt-get').some((path) => existsSync(path));
  if (hasApt && process.getuid?.() === 0) {
    console.error("No Chromium was found: installing Debian's package.");
    run('apt-get update -qq');
    run(
      `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium ${SHELL}`,
    );
  } else {
    console.error("No Chromium was found: installing Playwright's.");
    run('npx playwright install chromium');
  }
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium() });
