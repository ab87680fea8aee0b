import {
  analysisOf,
  CLUB_PATH,
  certificatePath,
  PROGRESS_PATH,
  reviewOf,
  SHELF_PATH,
} from '../src/web/routes.ts';
import { expect, PHONE, test } from './app.ts';
import { NOWHERE, PATHS } from './paths.ts';

const DEVICES = {
  'a desktop, in the light': {},
  'a phone, in the dark': { ...PHONE, colorScheme: 'dark' },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    test('every route passes axe and fits', async ({ app, page }) => {
      const heading = page.getByRole('heading', { level: 1 });
      // Most of the home page waits for storage, and so must axe.
      await page.goto('/');
      await app.button('Yes, I do').waitFor();
      await app.expectAccessible();
      for (const path of [...PATHS, CLUB_PATH].filter((it) => it !== '/')) {
        // A page stays until the next is ready, so a known one goes between.
        await app.follow(NOWHERE);
        await expect(heading).toHaveText('Page not found');
        await app.follow(path);
        if (path !== NOWHERE)
          await expect(heading.first(), path).not.toHaveText(
            /not found|not load/,
          );
        await test.step(path, () => app.expectAccessible());
      }
    });

    test('so does all that takes a game or a badge', async ({ app, page }) => {
      await app.start('A friend', '15 + 10');
      await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
      await app.type('f3 e5 g4');
      await app.expectAccessible();
      await app.type('a3');
      await app.expectAccessible();
      const id = new URL(page.url()).searchParams.get('game');
      await app.type('Qh4');
      await expect(app.card).toContainText(/checkmate/i);
      await app.expectAccessible();

      const [{ id: profileId }] = await app.stored('profiles');
      const badge = { step: 'pieces-test', result: 'solved', at: Date.now() };
      await app.store('progress', [
        { version: 1, id: 'a', profileId, ...badge },
      ]);
      await page.reload();
      for (const [path, words] of [
        ['/', 'All my progress'],
        [PROGRESS_PATH, 'Game rating'],
        [SHELF_PATH, 'Piece Mover'],
        [certificatePath('pieces'), 'Print'],
        ['/games', 'Import games'],
        [analysisOf(id), 'Qh4#'],
        [reviewOf(id), /Which side/],
      ]) {
        await app.follow(path);
        await expect(page.getByRole('main')).toContainText(words);
        await test.step(path, () => app.expectAccessible());
      }
      await app.button('White').click();
      await page.getByRole('button', { name: /^Skip/ }).waitFor();
      await app.expectAccessible();
    });
  });
}

test('nothing is fetched from anywhere else', async ({
  app,
  page,
  baseURL,
}) => {
  const origins = new Set();
  page.context().on('request', (it) => origins.add(new URL(it.url()).origin));
  await app.start('Stockfish');
  await app.type('e4');
  await expect(app.moves).toHaveCount(2);
  expect([...origins]).toEqual([baseURL]);
});

test('a slow page leaves the last in view, and a lost one says so', async ({
  page,
}) => {
  const heading = page.getByRole('heading', { level: 1 });
  const go = (name) => page.getByRole('link', { name, exact: true }).click();
  const asked = new Promise((hold) => page.route('**/GamesPage-*.js', hold));
  await page.goto('/learn');
  await go('Games');
  const request = await asked;
  await expect(heading).toHaveText('Learn to play');
  await go('Practice');
  await expect(heading).toHaveText('Practice');
  await go('Games');
  await request.abort();
  await expect(heading).toHaveText('This page did not load');
  await go('Learn');
  await expect(heading).toHaveText('Learn to play');
});

test('a part that does not load leaves no silent gap', async ({
  app,
  page,
}) => {
  await page.goto('/learn/rook');
  await app.button('Skip').click();
  await expect.poll(() => app.stored('progress')).toHaveLength(1);
  await page.route('**/course-news-*.js', (it) => it.abort());
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'This page did not load',
  );
});
