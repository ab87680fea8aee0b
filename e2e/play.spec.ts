import { SQUARES } from 'chess.js';
import { expect, PHONE, test } from './app.ts';

const SCHOLARS_MATE = 'e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7';
const PIN = 'e4 e5 Nf3 Nc6 Bb5 d6 O-O';
const TO_PROMOTE = 'h4 g5 hxg5 h6 gxh6 a6 h7 a5';

// Pieces slide here, as they do for most people.
test.use({ reducedMotion: 'no-preference' });

test('a whole game by dragging, then a rematch', async ({ app, page }) => {
  await app.start('A friend');
  for (const [i, move] of SCHOLARS_MATE.split(' ').entries()) {
    await app.drag(move);
    await expect(app.moves).toHaveCount(i + 1);
  }
  await expect(app.card).toContainText('Checkmate! White wins');
  await expect(app.card).toContainText('The bishop on c4 guards f7.');
  await expect(page.getByRole('note', { name: 'Opening' })).toContainText(
    /Wayward Queen Attack.*quick checkmate/,
  );
  await app.expectAccessible();
  await app.button('Rematch').click();
  await expect(page.locator('[data-player=black]')).toContainText('You');
  await expect(app.moves).toHaveCount(0);
});

test('a whole game by keyboard alone', async ({ app, page }) => {
  // It goes on, though the openings' names cannot be fetched.
  await page.route('**/OpeningNote-*', (route) => route.abort());
  await page.goto('/play');
  await page.getByRole('radio', { name: /^Pip/ }).focus();
  await page.keyboard.press('ArrowLeft');
  await app.enter(app.button('Start the game'));
  await app.keys('f2');
  await expect(app.square('f4')).toHaveAccessibleName(/can move here/);
  await page.keyboard.press('Escape');
  await expect(app.square('f4')).toHaveAccessibleName('f4, empty');
  await app.keys('f2f3 e7e5 g2g4 d8h4');
  await expect(page.locator('[aria-live]')).toHaveText(
    'Black queen from d8 to h4, checkmate.',
  );
  await expect(app.square('e1')).toHaveAccessibleName(/king, in check/);
  await expect(app.card).toBeFocused();
  await app.enter(app.button('Rematch'));
  await expect(app.moves).toHaveCount(0);
});

test('a screen reader hears each square’s name, and moves by bare clicks', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  const cells = await page.getByRole('grid').ariaSnapshot();
  const squares = await page
    .getByRole('gridcell')
    .evaluateAll((all) => all.map((it) => it.dataset.square));
  expect(squares).toEqual(SQUARES);
  expect(cells.match(/(?<=gridcell ")..(?=,)/g)).toEqual(SQUARES);
  for (const name of ['e2, white pawn', 'e4, empty'])
    await page.getByRole('gridcell', { name }).dispatchEvent('click');
  await expect(app.moves).toHaveText(['e4']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a whole game by touch, and the board never shifts', async ({ app }) => {
    await app.start('A friend');
    const corner = await app.square('a8').boundingBox();
    expect(corner.width).toBeGreaterThanOrEqual(44);
    await app.tap('g1 g1');
    await expect(app.card).toContainText('White to move');
    await app.tap(`e2e5 ${SCHOLARS_MATE}`);
    await expect(app.card).toContainText('Checkmate');
    expect(await app.square('a8').boundingBox()).toEqual(corner);
  });

  test('a finger drags a piece', async ({ app, page }) => {
    await app.start('A friend');
    const device = await page.context().newCDPSession(page);
    for (const [type, ...squares] of [
      ['touchStart', 'e2'],
      ['touchMove', 'e3'],
      ['touchMove', 'e4'],
      ['touchEnd'],
    ]) {
      const touchPoints = await Promise.all(squares.map(app.centreOf));
      await device.send('Input.dispatchTouchEvent', { type, touchPoints });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await expect(app.moves).toHaveText(['e4']);
  });
});

test('an illegal move snaps back, with its card and marks', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.type(PIN);
  await app.drag('c6d4');
  await expect(app.card).toContainText('Your knight is pinned');
  await expect(app.card).toContainText('Article 3.9.2');
  await expect(page.locator('[data-ring]')).toHaveCount(3);
  await expect(page.locator('[data-arrow=b5e8], [data-cross=d4]')).toHaveCount(
    2,
  );
  await expect.poll(app.drawn).toContain('c6 black knight');
  await app.card.getByText('b5').hover();
  await expect(app.square('b5')).toHaveAttribute('data-lit');
});

test('a piece dropped on a friend leaves both in place', async ({ app }) => {
  await app.start('A friend');
  await app.drag('g1e2');
  await expect(app.card).toContainText('Your own pawn is on e2');
  await expect.poll(async () => (await app.drawn()).length).toBe(32);
});

test('selecting a piece teaches it, unless dots are off', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.click('a1');
  await expect(app.card).toContainText('Your rook on a1 is stuck');
  await app.click('g1');
  await expect(app.card).toContainText('A knight jumps');
  await expect(page.locator('[data-dot]')).toHaveCount(2);
  await app.settings((it) => it.getByLabel('Dots and tips').uncheck());
  await expect(page.locator('[data-dot]')).toHaveCount(0);
  await expect(app.card).toContainText('White to move');
  await expect
    .poll(() => app.stored('profiles'))
    .toMatchObject([{ settings: { dots: false } }]);
  await page.reload();
  await app.settings((it) =>
    expect(it.getByLabel('Dots and tips')).not.toBeChecked(),
  );
});

test('castling by the king, on its square or on the rook', async ({ app }) => {
  await app.start('A friend');
  await app.click('e1h1');
  await expect(app.card).toContainText('No room to castle yet');
  await app.type('e4 e5 Nf3 Nf6 Be2 Be7');
  await app.click('e1h1');
  await app.drag('e8g8');
  await expect(app.card).toContainText('Black castled');
  await expect.poll(app.drawn).toContain('f8 black rook');
  await expect(app.square('f1')).toHaveAccessibleName('f1, white rook');
});

test('promotion asks, can be called off, and gives the focus back', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.type(TO_PROMOTE);
  await app.drag('h7g8');
  await app.expectAccessible();
  await app.button('Cancel').click();
  await expect.poll(app.drawn).toContain('g8 black knight');
  await app.keys('h7g8');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(app.square('g8')).toHaveAccessibleName('g8, white rook');
  await expect(app.square('g8')).toBeFocused();
  await expect(page.locator('[data-player=white]')).toContainText('+9');
  expect((await app.stored('games'))[0].attempts).toEqual([]);
});

test('en passant and check are announced', async ({ app }) => {
  await app.start('A friend');
  await app.type('e4 a6 e5 f5');
  await expect(app.card).toContainText('may take it by moving to f6');
  await app.type('exf6');
  await expect(app.card).toContainText('White took en passant');
  await app.type('a5 Qh5');
  await expect(app.card).toContainText('Block with a piece on g6');
});

test('what is typed stays text', async ({ app }) => {
  await app.start('A friend');
  await app.type('<i>e4</i>');
  await expect(app.card).toContainText('"<i>e4</i>" is not chess notation');
});

test('stepping through the moves, flipping and taking back', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.type('e4 d5 exd5');
  await app.moves.first().click();
  await expect(app.square('d7')).toHaveAccessibleName('d7, black pawn');
  await page.keyboard.press('ArrowRight');
  await expect(app.square('d5')).toHaveAccessibleName('d5, black pawn');
  await app.button('Back to the game').click();
  await app.button('Flip the board').click();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^h1/);
  await app.button('Take back').click();
  await app.drag('e4e5');
  await expect(app.moves).toHaveText(['e4', 'd5', 'e5']);
});

test('a draw is offered, declined, offered and accepted', async ({ app }) => {
  await app.start('A friend');
  await app.button('Offer draw').click();
  await app.button('White offers').click();
  await expect(app.card).toContainText('Too soon for a draw');
  await app.type('e4 e5');
  await app.button('Offer draw').click();
  await app.button('White offers').click();
  await app.button('Decline').click();
  await expect(app.card).toContainText('Black said no');
  await app.button('Offer draw').click();
  await app.button('White offers').click();
  await app.button('Accept the draw').click();
  await expect(app.card).toContainText('A draw is agreed');
});

test('a repetition is announced and claimed', async ({ app }) => {
  await app.start('A friend');
  await app.type('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
  await expect(app.card).toContainText('White may claim a draw');
  await app.button('Claim draw').click();
  await expect(app.card).toContainText('Three times the same: a draw');
});

test('resigning asks first', async ({ app }) => {
  await app.start('Moves may be taken back');
  await expect(app.button('Take back')).toHaveCount(0);
  await app.button('Resign').click();
  await app.enter(app.button('Keep playing'));
  await expect(app.card).toBeFocused();
  await app.button('Resign').click();
  await app.button('Yes, resign').click();
  await expect(app.card).toContainText('You resigned, so Black wins');
});

test('a flag falls on a custom clock', async ({ app, page }) => {
  await page.clock.install();
  await page.goto('/play?new');
  await app.choose('Custom');
  await page.getByLabel('Minutes each').fill('2');
  await page.getByLabel('Extra seconds a move').fill('0');
  await app.button('Start the game').click();
  await expect(app.clock('Black')).toHaveText('2:00');
  await page.clock.runFor('02:01');
  await expect(app.card).toContainText('Black wins on time');
  await expect(app.clock('White')).toHaveText('0:00.0');
});

test('sounds play until they are muted', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await app.start('A friend');
  await app.type('e4');
  await page.waitForFunction(() => window.notes > 0);
  await app.settings((it) =>
    it.getByRole('checkbox', { name: 'Sound' }).uncheck(),
  );
  await app.type('e5');
  await expect(app.moves).toHaveCount(2);
  // A sound follows the frame that shows its move.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
  );
  expect(await page.evaluate(() => window.notes)).toBe(1);
});

for (const localService of [true, false]) {
  test(`reading aloud, with a voice that is local: ${localService}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((isLocal) => {
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => [
        { lang: 'en-GB', localService: isLocal },
      ];
      speechSynthesis.speak = ({ text }) =>
        Object.assign(window, { said: text });
    }, localService);
    await app.start('A friend');
    await app.type('e5');
    await expect(app.button('Read aloud')).toHaveCount(Number(localService));
    if (!localService) return;
    await app.button('Read aloud').click();
    expect(await page.evaluate(() => window.said)).toMatch(
      /^Too far for a pawn/,
    );
  });
}

test('a mate is taken back, and its notes are kept apart', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.type('f3 e5 g4 Qh4');
  await page.getByRole('link', { name: 'Analyse' }).last().click();
  await app.square('e2').waitFor();
  await page.keyboard.press('Home');
  await app.click('e2e4');
  await expect
    .poll(() => app.stored('trees'))
    .toMatchObject([{ origin: 'played' }]);
  await page.goBack();
  await app.button('Take back').click();
  await app.type('Nc6');
  await expect
    .poll(() => app.stored('trees'))
    .toMatchObject([{ origin: 'analysis' }]);
  await page.reload();
  await expect(app.moves).toHaveText(['f3', 'e5', 'g4', 'Nc6']);
});
