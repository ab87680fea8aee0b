import { expect, PHONE, test } from './app.ts';

async function teach(app, page, fen) {
  await page.goto(`/play?new&fen=${fen.replaceAll(' ', '_')}`);
  await app.button('Start the game').click();
}

const ATTACKED =
  'rnbqkbnr/pppp1p2/4p2p/6p1/3P3B/8/PPP1PPPP/RN1QKBNR w KQkq - 0 4';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the coach asks, explains, hints, and stops after three times', async ({
    app,
    page,
  }) => {
    await teach(app, page, ATTACKED);
    await app.type('a3');
    await expect(app.card).toContainText('What can Black take now?');
    await page.reload();
    await expect(app.card).toContainText('What can Black take now?');
    await app.click('h4');
    await expect(app.card).toContainText(
      /Yes!.*pawn on g5 was already attacking your bishop on h4/,
    );
    await app.expectAccessible();
    await app.button('Take it back').click();
    await expect(app.moves).toHaveCount(0);

    await app.button('Hint').click();
    await expect(app.card).toContainText('in danger');
    await app.button('Tell me more').click();
    await expect(app.card).toContainText('Look at your bishop on h4');
    await app.button('Tell me more').click();
    await expect(page.locator('[data-arrow="h4g3"]')).toHaveCount(1);

    for (const move of ['b3', 'c3']) {
      await app.type(move);
      await app.button('Show me').click();
      await app.button('Take it back').click();
    }
    await app.type('a4');
    await expect(app.moves).toHaveCount(2);
    await app.button('What did that move do?').click();
    await expect(app.card.getByRole('listitem')).toHaveCount(3);
  });
});

test('a missed mate is asked about, even with the engine down', async ({
  app,
  page,
  context,
}) => {
  await context.route('**/engine/*', (route) => route.abort());
  await teach(app, page, '6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -');
  await app.type('h3');
  await expect(app.card).toContainText('Can you find the checkmate?');
  await expect(app.square('h2')).toHaveAccessibleName(/pawn/);
  await app.button('Try again').click();
  await expect(app.card).toContainText('You can win the game now');
  await expect(page.getByRole('alert')).toContainText('is not running');
  await app.type('g3');
  await expect(page.locator('[data-arrow="a1a8"]')).toHaveCount(1);
  await app.click('a1a8');
  await expect(app.moves).toHaveText(['Ra8#']);
});

test('a stalemate is held back until it is meant', async ({ app, page }) => {
  await teach(app, page, '7k/8/6K1/8/8/8/8/5Q2 w - -');
  await app.type('Qf7');
  await app.click('h8');
  await expect(app.card).toContainText('That is stalemate');
  await app.button('Take it back').click();
  await expect(app.square('f1')).toHaveAccessibleName(/queen/);
  await app.type('Qf7');
  await app.button('Show me').click();
  await app.button('Play on').click();
  await expect(app.card).toContainText('Stalemate: a draw');
});

test('a nudge against resigning counts as help only if it is taken', async ({
  app,
  page,
}) => {
  await app.start();
  await app.button('Resign').click();
  await expect(app.card).toContainText('can still be played');
  await app.button('Keep playing').click();
  await app.button('Resign').click();
  await app.button('Yes, resign').click();
  await expect(page.getByText(/not rated.*coach/)).toBeVisible();
  await app.start('Tournament practice');
  await expect(app.button('Hint')).toHaveCount(0);
});

const GAME =
  '1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1';

test('a whole review: you first, then the coach, then one lesson', async ({
  app,
  page,
}) => {
  await app.paste('1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 4. d4 Nc6 5. Nf3 d5 0-1');
  await page.getByRole('link', { name: /^Review/ }).click();
  await app.button('White').click();
  for (let ply = 0; ply < 5; ply++) await app.button('Next move').click();
  await app.button('It was this move').click();
  await page.getByLabel('Did I leave a piece').check();
  await app.expectAccessible();
  await app.button('Ask the coach').click();
  await expect(app.card).toContainText(
    /can take your queen.*You found one.*You saw why/,
  );
  await app.button('Next move').click();
  await expect(app.square('e5')).toHaveAccessibleName(/black knight/);
  await expect(page.getByText('Black’s knight takes your queen')).toBeVisible();
  await app.button('Better move').click();
  await expect(app.square('h5')).toHaveAccessibleName(/white queen/);
  await app.button('Back').click();

  await app.button('Try again').click();
  await app.click('h5f7');
  await expect(app.card).toContainText('can take your queen');
  await app.button('Try another').click();
  await app.type('Bc4');
  await expect(app.card).toContainText('That works');
  await app.button('Next').click();
  await expect(page.getByText('Review: done well')).toBeVisible();
  await app.button('Next').click();
  await page.reload();

  await expect(page.getByLabel('My lesson')).toHaveValue(
    /what could take back/,
  );
  await page.getByLabel('My lesson').fill('Count first');
  await app.button('Save my lesson').click();
  await page.getByText('Saved with this game').waitFor();
  await app.button('See every move, and a graph').click();
  await expect(
    page.getByRole('button', { name: '3. Qxe5+ Blunder' }),
  ).toBeVisible();
  await app.expectAccessible();
  await app.button('Back to the review').click();
  await expect(page.getByLabel('My lesson')).toHaveValue('Count first');
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(app.rows).toContainText(['Lesson: Count first']);
});

test('the analysis can be cancelled, and once done is stored', async ({
  app,
  page,
  context,
}) => {
  await app.paste(GAME);
  await context.route('**/engine/*.wasm', () => {});
  await page.getByRole('link', { name: /^Review/ }).click();
  await app.button('Cancel').click();
  await expect(page.getByText('has stopped looking')).toBeVisible();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await page.reload();
  await expect
    .poll(async () => (await app.stored('reviews'))[0]?.moves.length)
    .toBe(14);
  await context.route('**/engine/*', (route) => route.abort());
  await page.reload();
  await app.button('White').click();
  await app.button('Skip this').click();
  await expect(page.getByText(/Review: moment 1 of/)).toBeVisible();
});

test('the first turning point plays while the rest is worked out', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // The engine is never asked about the fifth move.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...sent) {
      if (/^position fen .*n2p1n2/.test(sent[0])) this.isHeld = true;
      if (!this.isHeld) post.apply(this, sent);
    };
  });
  await app.paste('1. e4 e5 2. Ba6 Nxa6 3. Nf3 d6 4. d3 Nf6 5. Nc3 *');
  await page.getByRole('link', { name: /^Review/ }).click();
  await app.button('White').click();
  await app.button('Skip this').click();
  await expect(
    page.getByText('Review: moment 1', { exact: true }),
  ).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByText(/Black’s \w+ takes your bishop/).waitFor();
  await app.button('Pause').click();
  await expect(app.square('a6')).toHaveAccessibleName(/black/);
});

test('a newcomer gets one moment and one question', async ({ app, page }) => {
  await page.goto(`/play?new&fen=${ATTACKED.replaceAll(' ', '_')}`);
  await app.choose('Teaching game');
  await app.button('Start the game').click();
  await app.type('a3');
  await app.button('Resign').click();
  await app.button('Yes, resign').click();
  await page.getByRole('link', { name: 'Review the game' }).click();
  await expect(app.card).toContainText('What can Black take now?');
  await app.click('h4');
  await expect(app.card).toContainText('Yes! The bishop was in danger');
  await app.button('Next').click();
  await expect(page.getByLabel('My lesson')).toHaveValue(/ask what it attacks/);
});
