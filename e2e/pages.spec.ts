import { expect, PHONE, test } from './app.ts';

const DEVICES = {
  'a desktop, in the light': {},
  'a phone, in the dark': { ...PHONE, colorScheme: 'dark' },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    test('every screen passes axe and fits', async ({ app, page }) => {
      // Most of the home page waits for storage, and so must axe.
      await page.goto('/');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(/./);
      await app.button('Yes, I do').waitFor();
      await app.expectAccessible();
      for (const [path, heading] of [
        ['/play', 'Who will you play?'],
        ['/progress', 'Your progress'],
        ['/learn', 'Learn to play'],
        ['/learn/legal-moves', 'Is my move legal?'],
        ['/learn/first-game', 'Your first game'],
        ['/learn/games', 'Little games'],
        ['/learn/games/pawn-race', 'Pawn race'],
        ['/learn/rules', 'The rules of chess'],
        ['/learn/rules/castling', 'Castling'],
        ['/learn/shelf', 'Your shelf'],
        ['/print/certificate/pieces', 'Not won yet'],
        ['/learn/nothing', 'Page not found'],
        ['/practice', 'Practice'],
        ['/practice/today', 'Puzzle 1 of 3'],
        ['/practice/mistakes', 'Your own mistakes'],
        ['/learners', 'Who is playing?'],
        ['/club', 'The club is not open yet'],
        ['/clock', 'Chess clock'],
        ['/games', 'Your games'],
        ['/analysis', 'Analysis board'],
        ['/analysis?edit', 'Set up a position'],
        ['/analysis?game=none', 'This game cannot be opened'],
        ['/no/such/page', 'Page not found'],
      ]) {
        await app.follow(path);
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(
          heading,
        );
        await app.expectAccessible();
      }
      await app.start('A friend', '15 + 10');
      await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
      await app.type('e4 d5 exd5 Qxd5 Nc3 Qe5');
      await app.expectAccessible();
      await app.type('a3');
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
