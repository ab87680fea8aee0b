// The app as a test's user sees it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

export const PAPERS = { dark: 'rgb(21, 26, 22)', light: 'rgb(250, 247, 238)' };

const require = createRequire(import.meta.url);
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** All that a theme can change. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds, by every rule or some. It is slow to load, so a page keeps it. */
async function violationsOn(page, runOnly?) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(
    async (options) => {
      // What is not yet laid out would seem to lie over whatever follows it.
      const whole = new CSSStyleSheet();
      whole.replaceSync('* { content-visibility: visible !important }');
      document.adoptedStyleSheets.push(whole);
      const { violations } = await axe.run(options);
      document.adoptedStyleSheets.pop();
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    },
    { runOnly, resultTypes: ['violations'] },
  );
}

const squaresIn = (moves) => moves.match(/[a-h][1-8]/g);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const hasFocus = ([it]) => it?.contains(document.activeElement);

/** Presses Tab until something is in focus, as a keyboard's user must. */
async function tabTo(page, locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluateAll(hasFocus)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${locator}`);
}

async function arrowTo(page, square) {
  const places = () =>
    page.evaluate((name) => {
      const here = document.activeElement;
      const grid = here.closest('[role=grid]');
      const cells = [...(grid?.querySelectorAll('td') ?? [])];
      const there = cells.findIndex((it) => it.dataset.square === name);
      return grid && [cells.indexOf(here), there];
    }, square);
  const [from, to] =
    (await places()) ??
    (await tabTo(page, page.getByRole('grid')).then(places));
  for (const [steps, back, on] of [
    [(to & 7) - (from & 7), 'ArrowLeft', 'ArrowRight'],
    [(to >> 3) - (from >> 3), 'ArrowUp', 'ArrowDown'],
  ]) {
    for (let n = Math.abs(steps); n > 0; n--) {
      await page.keyboard.press(steps < 0 ? back : on);
    }
  }
}

export function appOn(page) {
  const square = (name) => page.locator(`[role=grid] [data-square=${name}]`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const moves = page
    .getByRole('region', { name: 'Moves' })
    .locator('li button');
  const app = {
    square,
    button,
    moves,
    card: page.getByRole('region', { name: 'What is happening' }),
    clock: (color) => page.getByRole('timer', { name: `${color}'s clock` }),
    centreOf: (name) => centreOf(square(name)),

    /** Unfolds the options of a new game, and presses some, or an opponent. */
    async choose(...options) {
      await page.getByRole('img', { name: 'Options' }).click();
      await page.getByRole('group', { name: 'Rules' }).waitFor();
      for (const hasText of options)
        await page.locator('label', { hasText }).first().click();
    },
    async start(...options) {
      await page.goto('/play?new');
      if (options.length > 0) await app.choose(...options);
      await button('Start the game').click();
      await app.card.waitFor();
    },
    /** The page then starts afresh, as them. */
    async addLearner(name) {
      await page.goto('/learners');
      await button('Someone new').click();
      await page.getByLabel('Their name').fill(name);
      await button('Add').click();
      await page
        .getByRole('link', { name: `Change learner: ${name}` })
        .waitFor();
    },
    /** Goes there as a link would, which costs less than loading the app anew. */
    follow: (path) =>
      page.evaluate((it) => history.pushState(null, '', it), path),
    async click(text) {
      for (const name of squaresIn(text)) await square(name).click();
    },
    async tap(text) {
      for (const name of squaresIn(text)) await square(name).tap();
    },
    async keys(text) {
      for (const name of squaresIn(text)) {
        await arrowTo(page, name);
        await page.keyboard.press('Enter');
      }
    },
    async enter(locator) {
      await tabTo(page, locator);
      await page.keyboard.press('Enter');
    },
    async drag(move) {
      const [from, to] = await Promise.all(squaresIn(move).map(app.centreOf));
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      // Chessground notices a drag on its next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.mouse.up();
    },
    async type(text) {
      const field = page.getByRole('textbox', { name: 'Type a move' });
      for (const move of text.split(' ')) {
        await field.fill(move);
        await field.press('Enter');
      }
    },
    /** Does something in the settings, and closes them. */
    async settings(work) {
      await button('Settings').click();
      await work(page.getByRole('dialog', { name: 'Settings' }));
      await button('Close').click();
    },
    /** Where chessground has drawn its pieces. */
    drawn: () =>
      page
        .locator('cg-board piece:not(.fading)')
        .evaluateAll((all) => all.map((it) => `${it.cgKey} ${it.cgPiece}`)),
    async expectAccessible(rules?) {
      // A screen's code arrives after the page's frame.
      await page.locator('h1').first().waitFor({ state: 'attached' });
      expect(await violationsOn(page, rules)).toEqual([]);
      const width = await page.evaluate(() => document.body.scrollWidth);
      expect(width).toBeLessThanOrEqual(page.viewportSize().width);
    },
    /** Ends in the light theme. */
    async expectAccessibleInBothThemes() {
      for (const [colorScheme, paper] of Object.entries(PAPERS)) {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('body')).toHaveCSS('background-color', paper);
        await app.expectAccessible(
          colorScheme === 'dark' ? COLOR_RULES : undefined,
        );
      }
    },
    /** The text of the file that a button downloads. */
    async download(name) {
      const downloading = page.waitForEvent('download');
      await page.getByRole('button', { name }).first().click();
      return readFileSync(await (await downloading).path(), 'utf8');
    },
    async upload(name, content, file = 'games.pgn') {
      const choosing = page.waitForEvent('filechooser');
      await button(name).click();
      const buffer = Buffer.from(content);
      await (await choosing).setFiles({
        name: file,
        mimeType: 'text/plain',
        buffer,
      });
    },
    rows: page
      .getByRole('region', { name: 'Games', exact: true })
      .getByRole('listitem'),
    async paste(pgn) {
      await page.goto('/games');
      await button('Import games').click();
      await page.getByRole('textbox').fill(pgn);
      await button('Import this text').click();
      await page.getByText(/Your text: (?!Reading)/).waitFor();
    },
    stored: (store) =>
      page.evaluate(
        (name) =>
          new Promise((resolve) => {
            indexedDB.open('adoube').onsuccess = ({ target: { result } }) => {
              const all = result.transaction(name).objectStore(name).getAll();
              all.onsuccess = () => resolve(all.result);
              result.close();
            };
          }),
        store,
      ),
    store: (store, values) =>
      page.evaluate(
        ([name, records]) =>
          new Promise((resolve) => {
            indexedDB.open('adoube').onsuccess = ({ target: { result } }) => {
              const change = result.transaction(name, 'readwrite');
              for (const it of records) change.objectStore(name).put(it);
              change.oncomplete = () => resolve(true);
              result.close();
            };
          }),
        [store, values],
      ),
  };
  return app;
}

/** On both kinds of paper. */
export async function expectPages(page, count) {
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

/** Every test also fails on an exception or a breach of the CSP. */
export function troublesOn(page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (/Content Security/.test(message.text())) errors.push(message.text());
  });
  return errors;
}

export const test = base.extend({
  app: async ({ page }, use) => {
    const errors = troublesOn(page);
    await use(appOn(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
