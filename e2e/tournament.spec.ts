import { appOn, expect, PHONE, test } from './app.ts';

const PRACTICE = 'Tournament practice';

/** Types each move, and presses the clock after it. */
async function complete(app, moves) {
  for (const move of moves.split(' ')) {
    await app.type(move);
    await app.button('Press the clock').click();
  }
}

async function startFrom(page, fen, ...options) {
  await page.goto(`/play?new&fen=${fen.replaceAll(' ', '_')}`);
  await appOn(page).choose(...options);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('touch-move, an illegal move each, a wrong claim and a flag', async ({
    app,
    page,
  }) => {
    await page.clock.install();
    await page.goto('/play?new');
    await app.choose('A friend', PRACTICE, 'Custom');
    await page.getByLabel('Minutes each').fill('1');
    await page.getByLabel('Extra seconds a move').fill('0');
    await app.expectAccessible();
    await app.button('Start the game').click();

    await app.button('I adjust').click();
    await app.click('b1');
    await expect(app.card).toContainText('does not count');
    await app.click('g1 e2e4');
    await expect(app.card).toContainText(
      /Touch it, move it.*knight on g1.*4\.3\.1/,
    );
    await expect(page.locator('[data-dot]')).toHaveCount(0);

    await app.click('g1g3');
    await expect(app.square('g3')).toHaveAccessibleName(/white knight/);
    await app.button("Press White's clock").click();
    await expect(app.card).toContainText(
      /illegal.*Black gets 1 minute extra.*knight/,
    );
    await expect(app.square('g1')).toHaveAccessibleName(/white knight/);
    await expect(app.clock('Black')).toHaveText('2:00');
    await app.expectAccessible();
    await app.button('Play on').click();
    await complete(app, 'Nf3');

    await app.button("Press Black's clock").click();
    await expect(app.card).toContainText(/without moving.*White gets 1 minute/);
    await page.reload();
    await app.button('Play on').click();
    await complete(app, 'Nf6 Ng1 Ng8');

    await app.button('Claim draw').click();
    await app.button('Claim on this position').click();
    await expect(app.card).toContainText(/claim was wrong.*2 times/);
    await app.expectAccessible();
    await app.button('Play on').click();
    await app.button('Decline').click();

    await page.clock.runFor(121_000);
    await expect(app.card).toContainText('Black wins on time');
  });
});

test('a second illegal move loses, against the computer too', async ({
  app,
  page,
}) => {
  await app.start(PRACTICE);
  await app.click('e2e5');
  await app.button('Put it back').click();
  await app.click('e2e4');
  await app.button('Put it back').click();
  await expect(app.card).toContainText('That move stands');
  await page.keyboard.press('Space');
  await expect(app.moves).toHaveCount(2);
  await expect(page.getByRole('note', { name: 'Opening' })).toHaveCount(0);
  await page.keyboard.press('Space');
  await complete(app, 'a1a5');
  await app.button('Play on').click();
  await complete(app, 'h1h5');
  await expect(app.card).toContainText(/Black wins.*second illegal move/);
});

test('a pawn left on the last rank becomes a queen', async ({ app, page }) => {
  await startFrom(page, '8/P7/7k/8/8/8/8/4K3 w - -', 'A friend', PRACTICE);
  await app.button('Start the game').click();
  await app.click('a7a8');
  await app.button('Leave it a pawn').click();
  await app.button('Press the clock').click();
  await expect(app.card).toContainText('It becomes a queen');
  await expect(app.square('a8')).toHaveAccessibleName(/white queen/);
});

test('a claim on an intended move shows its three positions', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.type('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
  await app.button('Claim with a move').click();
  await app.click('f6g8');
  await expect(app.card).toContainText('Three times the same');
  const positions = page.getByRole('list', { name: 'The positions compared' });
  await expect(positions.getByRole('listitem')).toContainText([
    'At the start',
    'After 2… Ng8',
    'After 4… Ng8',
  ]);
});

test('touch-move alone narrows the dots', async ({ app, page }) => {
  await app.start('Touch-move');
  await app.click('g1 e2');
  await expect(app.card).toContainText('Touch it, move it');
  await expect(page.locator('[data-dot]')).toHaveCount(0);
  await app.click('g1');
  await expect(page.locator('[data-dot]')).toHaveCount(2);
});

test('a scoresheet shows its slips, and survives a reload', async ({
  app,
  page,
}) => {
  await app.start('A friend', PRACTICE, 'my own scoresheet');
  await complete(app, 'e4 e5 Nf3');
  const sheet = page.getByRole('region', { name: 'Your scoresheet' });
  await expect(sheet).toContainText('3 moves behind');
  for (const text of ['e4', 'e7e5', 'Nf6']) {
    await sheet.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  }
  await page.reload();
  await expect(sheet).toContainText(
    'went from g1 to f3. It is now corrected to Nf3.',
  );
  await expect(sheet.getByRole('deletion')).toHaveText(['Nf6']);
  await app.expectAccessible();
});

test('a lone bishop wins on time, and the card plays out why', async ({
  app,
  page,
}) => {
  await startFrom(page, '7k/7p/8/8/8/8/8/2B1K3 b - -', 'A friend', 'Custom');
  await page.getByLabel('Minutes each').fill('0.05');
  await page.getByLabel('Extra seconds a move').fill('0');
  await app.button('Start the game').click();
  await app.button('Show the possible mate').click();
  await expect(app.card).toContainText('Step 1 of');
  await app.button('The mate').click();
  await expect(app.card).toContainText('That is checkmate');
  await expect(page.locator('[data-check]')).toHaveCount(1);
});

test('a long search for a mate is left to a Worker', async ({ app, page }) => {
  await startFrom(
    page,
    '1K6/1p4B1/kPp2B2/2P1B3/p1PB4/P1B5/8/8 w - -',
    'A friend',
  );
  await app.button('Start the game').click();
  const working = page.waitForEvent('worker');
  await app.button('Resign').click();
  await app.button('White resigns').click();
  expect((await working).url()).toContain('solver');
  await expect(app.card).toContainText('Black wins');
});

test('locked pawns end the game', async ({ app, page }) => {
  await startFrom(page, '8/3k4/8/1p2p2p/1P2P3/7P/3K4/8 w - -');
  await app.button('Start the game').click();
  await app.click('h3h4');
  await expect(app.card).toContainText('The pawns are locked');
});

test('the clock waits while the device sleeps, and ignores the time of day', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.start('A friend', '30 minutes');
  await page.clock.fastForward('02:00:00');
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await app.type('e4');
  await expect(app.moves).toHaveText(['e4']);
  await expect(app.clock('White')).toHaveText(/^(30:00|29:[45]\d)$/);
});

test('the clock runs on while the page’s timers are held back', async ({
  app,
  page,
}) => {
  await app.start('A friend', '30 minutes');
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await expect(app.clock('White')).toHaveText(/^29:4\d$/, { timeout: 30_000 });
  await app.type('e4');
  await expect(app.clock('White')).toHaveText(/^29:[0-4]\d$/);
});

test('Chess960 starts by number, and explains its castling', async ({
  app,
  page,
}) => {
  await page.goto('/play?new');
  await app.choose('A friend', 'Chess960');
  await page.getByLabel('Chess960 start').fill('3.0');
  await app.expectAccessible();
  await app.button('Start the game').click();
  await app.click('f1e1');
  await expect(app.card).toContainText(/castl.*c1/i);
  await page.goto('/analysis?edit');
  await page
    .locator('summary', { hasText: 'Castling, en passant and Chess960' })
    .click();
  await page.getByLabel('Rules').selectOption('Chess960');
  await page.getByLabel('Chess960 start').fill('3');
  await page.getByRole('link', { name: 'Analyse it' }).click();
  await app.click('f1g1');
  await expect(app.moves).toHaveText(['1. O-O']);
});

test.describe('slips of the finger', () => {
  test.use(PHONE);

  test('a second tap presses nothing that has just come under it', async ({
    app,
    page,
  }) => {
    await startFrom(
      page,
      '4k3/8/8/3p4/8/8/4P3/R3K3 w - -',
      'A friend',
      PRACTICE,
    );
    await app.button('Start the game').click();
    // Black would have to take the pawn, had it been touched.
    await app.click('e2');
    await app.square('e4').dblclick();
    await page.keyboard.press('Space');
    await complete(app, 'Kd7');

    await app.button('Resign').click();
    await app.button('White resigns').scrollIntoViewIfNeeded();
    const { x, y } = await app.button('White resigns').boundingBox();
    await app.button('Keep playing').click();
    // Whatever the layout, the confirmation comes where the finger is.
    await app
      .button('Resign')
      .evaluate(
        (it, [left, top]) =>
          Object.assign(it.style, { position: 'fixed', left, top, zIndex: 1 }),
        [`${x}px`, `${y}px`],
      );
    await app.button('Resign').hover();
    await page.touchscreen.tap(x + 20, y + 20);
    await app.button('Resign').evaluate((it) => it.removeAttribute('style'));
    await app.button('White resigns').waitFor();
    await page.touchscreen.tap(x + 24, y + 18);
    await expect(app.card).toContainText('Give up this game?');
    await app.button('White resigns').tap();
    await expect(app.card).toContainText('White resigned');
    await expect(app.moves).toHaveText(['e4', 'Kd7']);
  });
});

test('Space presses the clock from the scoresheet, the field and the board', async ({
  app,
  page,
}) => {
  await app.start(PRACTICE, 'my own scoresheet');
  const sheet = page.getByRole('region', { name: 'Your scoresheet' });
  await app.type('e4 d4');
  await expect(app.card).toContainText('You have moved already');
  await sheet.getByRole('textbox').fill('e4');
  await page.keyboard.press('Enter');
  await expect(sheet).toContainText('Your move is written');
  for (const move of [() => app.type('a3'), () => app.keys('h2h3'), () => {}]) {
    await expect(app.card).toContainText('press your clock');
    await page.keyboard.press('Space');
    await page.keyboard.press('Space');
    await expect(app.card).toContainText('Your move');
    await move();
  }
  await expect(sheet.getByRole('listitem')).toHaveText(['1. e4']);
  await expect(page.locator('td[aria-selected=true]')).toHaveCount(0);
});

test('an offer stays while a Chess960 king is held, and a rook castles alone', async ({
  app,
  page,
}) => {
  await startFrom(
    page,
    'r5kr/pppppppp/8/8/8/8/PPPPPPPP/R5KR w HAha - 0 2',
    'A friend',
  );
  await app.button('Start the game').click();
  await app.button('Offer draw').click();
  await app.button('Black offers').click();
  await app.click('g1');
  await expect(app.card).toContainText('Black offers a draw');
  await expect(app.square('h1')).toHaveAccessibleName(/can castle/);
  await app.click('g1 h1');
  await expect(app.square('f1')).toHaveAccessibleName(/can move here/);
  await app.click('f1');
  await expect(app.moves).toHaveText(['O-O']);
});
