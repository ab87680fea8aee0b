import { Chess } from 'chess.js';
import { expect, test } from './app.ts';
import { expectInView, USUAL_SIZES } from './windows.ts';

test('two clicks start a game, and Pip answers', async ({ app, page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await app.button('Start the game').click();
  await app.click('e2e4');
  await expect(app.moves).toHaveCount(2);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await app.button('Take back').click();
  await expect(app.moves).toHaveCount(0);
});

test('a whole game against Stockfish, by mouse', async ({ app }) => {
  await app.start('Stockfish');
  const game = new Chess();
  while (!game.isGameOver()) {
    // Walking the king out loses quickly.
    const moves = game.moves({ verbose: true });
    const rankOf = ({ piece, to }) => (piece === 'k' ? Number(to[1]) : 0);
    const move = moves.sort((a, b) => rankOf(b) - rankOf(a))[0];
    const { from, to } = game.move(game.history().length ? move : 'f3');
    await app.click(from + to);
    await expect(app.moves).toHaveCount(game.history().length + 1);
    game.move(await app.moves.last().textContent());
  }
  await expect(app.card).toContainText('Checkmate! Black wins');
});

test('as Black the computer opens, and answers an offer', async ({ app }) => {
  await app.start(/^Black/);
  await expect(app.moves).toHaveCount(1);
  await app.type('a6');
  await expect(app.moves).toHaveCount(3);
  await app.button('Offer draw').click();
  await expect(app.card).toContainText(/A draw is agreed|So the game goes on/);
});

for (const file of ['js', 'wasm']) {
  test(`without the engine's ${file}, it says so and keeps the game`, async ({
    app,
    context,
  }) => {
    await context.route(`**/engine/*.${file}`, (route) => route.abort());
    await app.start('Stockfish', '30 minutes');
    await app.type('e4');
    await expect(app.card).toContainText('The computer cannot move');
    await expect(app.clock('Black')).not.toHaveAttribute('data-running');
    await context.unrouteAll();
    await app.button('Try again').click();
    await expect(app.moves).toHaveCount(2);
  });
}

test("the computer's reply does not wipe what is being read", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.start('Teaching game');
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.type('e4 d4');
  await expect(app.card).toContainText("It is Black's turn");
  await page.clock.runFor(1000);
  await expect(app.card).toContainText('That try came too soon');
  await app.type('a3');
  await app.button('First position').click();
  await page.clock.runFor(1000);
  await expect(app.moves).toHaveCount(4);
  await expect(app.card).toContainText('Looking back');
});

async function lose(app) {
  await app.button('Resign').click();
  await app.button('Yes, resign').click();
}

test('a win moves the rating and the suggestion; dots and refusals are no help', async ({
  app,
  page,
}) => {
  await page.goto('/play?new');
  await expect(
    page.getByRole('radio', { name: /Pip.*suggested/ }),
  ).toBeChecked();
  await app.button('Start the game').click();
  await app.click('e2e5 e2e4');
  await lose(app);
  await expect(page.getByText(/Your first rating is about 100/)).toBeVisible();
  const [{ profileId }] = await app.stored('results');
  const win = (at) => ({
    version: 1,
    id: `${at}`,
    profileId,
    against: 800,
    score: 1,
    at,
  });
  await app.store(
    'results',
    [1, 2, 3].map((it) => win(Date.now() + it)),
  );
  await page.goto('/games');
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page.goto('/play?new');
  await expect(
    page.getByRole('radio', { name: /Bramble.*suggested/ }),
  ).toBeChecked();
  await app.choose();
  await expect(page.getByText(/after 4 games/)).toBeVisible();
  await page.goto('/');
  await page.getByRole('link', { name: /^Play Bramble/ }).click();
  await app.button('Start the game').click();
  await expect(page.locator('[data-player="black"]')).toContainText('Bramble');
});

test('a game with odds or a takeback is not rated', async ({ app, page }) => {
  await page.goto('/play?new');
  await app.choose();
  await page
    .getByLabel('A head start')
    .selectOption('My opponent starts without a queen');
  await app.button('Start the game').click();
  await expect(app.square('d8')).toHaveAccessibleName('d8, empty');
  await lose(app);
  await expect(
    page.getByText(/not rated.*did not start as usual/),
  ).toBeVisible();
  await app.button('Rematch').click();
  await expect(app.button('Resign')).toBeVisible();
  await expect(page.locator('[data-player="white"]')).toContainText('You');
  await app.start();
  await app.type('e4');
  await app.button('Take back').click();
  await lose(app);
  await expect(page.getByText(/not rated.*taken back/)).toBeVisible();
  expect(await app.stored('results')).toEqual([]);
});

test('from Fern up, a bare king is mated', async ({ app, page }) => {
  const fen = '8/8/8/4k3/8/8/8/Q3K3 b - - 0 1';
  await page.goto(`/play?new&fen=${fen.replaceAll(' ', '_')}`);
  await app.choose('Fern', 'Teaching game');
  await app.button('Start the game').click();
  const game = new Chess(fen);
  while (!game.isGameOver()) {
    await app.type(game.move(game.moves()[0]).san);
    await expect(app.moves).toHaveCount(game.history().length + 1);
    game.move(await app.moves.last().textContent());
  }
  await expect(app.card).toContainText('Checkmate! White wins');
});

const expectInViewAtEverySize = (page, ...parts) =>
  expectInView(page, parts, USUAL_SIZES);

test('Play keeps the choices, and offers the game that was left', async ({
  app,
  page,
}) => {
  await app.start('Sprout', /^Black/, '30 minutes', 'Teaching game');
  await expect(app.moves).toHaveCount(1);
  await page.goto('/play');
  await expect(page.locator('summary')).toHaveText('Black 30 min Coach off');
  await expect(page.getByRole('radio', { name: /^Sprout/ })).toBeChecked();
  await expectInViewAtEverySize(page, app.button('Start the game'));
  await page.getByRole('link', { name: /Carry on with Sprout/ }).click();
  await expect(app.moves).toHaveCount(1);
});

test('a beaten computer is sad, and its mate is in view with the way on', async ({
  app,
  page,
}) => {
  const fen = 'r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR_w_KQkq';
  await page.goto(`/play?new&fen=${fen}_-_4_4`);
  await app.button('Start the game').click();
  const face = page.locator('[data-player=black] [data-mood]');
  await expect(face).toHaveAttribute('data-mood', 'calm');
  await app.click('h5f7');
  await expect(face).toHaveAttribute('data-mood', 'sad');
  await expect(page.getByText('You beat Pip!').last()).toBeVisible();
  await app.expectAccessibleInBothThemes();
  await expectInViewAtEverySize(
    page,
    page.getByRole('grid'),
    page.getByRole('link', { name: 'Review the game' }),
  );
});
