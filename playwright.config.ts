import { defineConfig } from '@playwright/test';
import { findTestChromium } from './scripts/chromium.js';

const port = Number(process.env.ADOUBE_TEST_PORT ?? 6465);

export default defineConfig({
  testDir: 'e2e',
  testIgnore: '**/e2e/{browsers,sizes}/**',
  outputDir: `.cache/e2e-${port}`,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // More than the cores, since a test often waits for the computer's move.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    baseURL: `http://127.0.0.1:${port}`,
    // Or every test would fetch the whole app. Those of offline use allow it.
    serviceWorkers: 'block',
    // Each frame is painted in software. The tests of the board allow motion.
    reducedMotion: 'reduce',
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: findTestChromium(),
      // No page lives long enough to repay V8's slowest compiler.
      args: ['--disable-audio-output', '--js-flags=--no-turbofan'],
    },
  },
  webServer: {
    command: `node dist/cli/main.js serve --no-open --port ${port}`,
    port,
  },
});
