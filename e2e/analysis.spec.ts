import { appOn, expect, PHONE, test } from './app.ts';
import { expectInView } from './windows.ts';

const movetext = (pgn) => pgn.split('\n\n')[1].replaceAll('\n', ' ');
const unfold = (page, title) =>
  page.locator('summary', { hasText: title }).click();
const current = (app) =>
  app.moves.and(app.moves.page().locator('[aria-current]'));

async function open(app, page, pgn) {
  await app.paste(pgn);
  await page.getByRole('link', { name: /Replay/ }).click();
  await app.card.waitFor();
}

test('keys and buttons step through a game and its variations', async ({
  app,
  page,
}) => {
  await open(
    app,
    page,
    '1. e4 {[%clk 0:03:00] Best by test} e5 (1... c5 2. c3) 2. Nf3 1-0',
  );
  await page.keyboard.press('ArrowRight');
  await expect(app.card).toContainText('Best by test');
  await expect(app.clock('White')).toHaveText('3:00');
  for (const [key, move] of [
    ['ArrowRight', '1… e5'],
    ['ArrowDown', '1… c5'],
    ['End', '2. c3'],
    ['ArrowLeft', '1… c5'],
    ['ArrowUp', '1… e5'],
  ]) {
    await page.keyboard.press(key);
    await expect(current(app)).toHaveText(move);
  }
  await app.button('Previous move').click();
  await app.button('Next: c5').click();
  await page.reload();
  await expect(current(app)).toHaveText('1… c5');
  await app.click('e4e6');
  await expect(app.card).toContainText('Article 3.7');
});

test('at every size the board, the steps and the moves are in view together', async ({
  app,
  page,
}) => {
  await open(app, page, '1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bb5 a6 1-0');
  await page.keyboard.press('End');
  const parts = [
    page.getByRole('grid'),
    app.button('Previous move'),
    page.getByRole('region', { name: 'Moves' }),
    app.card.getByRole('heading'),
  ];
  await expectInView(page, parts);
});

test('annotations are saved and exported', async ({ app, page }) => {
  await open(app, page, '1. e4 e5 2. Nf3 1-0');
  await app.click('e2e4 c7c5 c2c3');
  await app.button('Make main line').click();
  await app.moves.getByText('Nf3').click();
  await app.button('Delete from here').click();
  await app.button('Delete from here').click();
  await app.button('Undo').click();
  await unfold(page, 'Comments');
  await page.getByLabel('Comment on e5').pressSequentially('Too tame');
  await app.button('?! A doubtful move').click();
  await app.button('Red').click();
  await app.click('f2f4 e5e5');
  await app.button('Stop drawing').click();
  const [from, to] = [await app.centreOf('g1'), await app.centreOf('f3')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(to.x, to.y);
  await page.mouse.up({ button: 'right' });
  await expect(page.locator('[data-pen]')).toHaveCount(3);
  await app.expectAccessible();
  await page.getByRole('link', { name: 'Games' }).click();
  await page.reload();
  expect(movetext(await app.download(/^Export/))).toBe(
    '1. e4 c5 (1... e5 $6 { [%csl Re5] [%cal Rf2f4,Gg1f3] Too tame }) 2. c3 *',
  );
});

test('annotating a played game leaves its log alone', async ({ app, page }) => {
  await app.start('A friend');
  await app.type('f3 e5 g4 Qh4');
  await page.getByRole('link', { name: 'Analyse' }).click();
  await page.getByRole('region', { name: 'Engine' }).waitFor();
  const before = await app.stored('games');
  await app.type('e4');
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(app.rows).toHaveText([/With your notes/]);
  expect(await app.download(/^Export/)).toContain('1. f3 (1. e4)');
  expect(await app.stored('games')).toEqual(before);
  await page.getByRole('link', { name: /Replay/ }).click();
  await unfold(page, 'This game');
  await app.button('Remove all my changes').click();
  await page.getByRole('link', { name: 'Games' }).click();
  expect(await app.download(/^Export/)).not.toContain('e4');
  await expect(app.rows).not.toContainText(['With your notes']);
});

test('a draft waits for its own learner', async ({ app, page }) => {
  await page.goto('/analysis');
  await app.type('d4 d5');
  await app.addLearner('Bo');
  await page.goto('/analysis');
  await app.type('e4');
  await expect(app.moves).toHaveText(['1. e4']);
  await page.goto('/learners');
  await Promise.all([page.waitForEvent('load'), app.button('Me').click()]);
  await page.goto('/analysis');
  await expect(app.moves).toHaveText(['1. d4', 'd5']);
});

test("a second tab never overwrites the first's notes", async ({
  app,
  page,
  context,
}) => {
  await open(app, page, '1. e4 *');
  const second = await context.newPage();
  await second.goto(page.url());
  await appOn(second).card.waitFor();
  await app.type('d4');
  await expect
    .poll(async () => (await app.stored('trees'))[0].pgn)
    .toContain('d4');
  await appOn(second).type('c4');
  await expect(second.getByText(/saved as a copy/)).toBeVisible();
  const saved = (await app.stored('trees')).map(({ pgn }) => movetext(pgn));
  expect(saved.sort()).toEqual(['1. e4 (1. c4) *', '1. e4 (1. d4) *']);
});

test('a draft survives a reload, and is saved on request', async ({
  app,
  page,
}) => {
  await page.goto('/analysis');
  await app.type('d4 d5');
  await page.reload();
  await expect(app.moves).toHaveText(['1. d4', 'd5']);
  expect(await app.stored('trees')).toEqual([]);
  await app.button('Save to my games').click();
  await expect(page).toHaveURL(/game=/);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(app.rows).toHaveText([/Analysis/]);
});

test('the engine is off until it is asked, then shows its lines', async ({
  app,
  page,
}) => {
  const fetched = [];
  page.context().on('request', (it) => fetched.push(it.url()));
  await page.goto('/analysis?fen=r3k3/8/8/8/8/8/5PPP/6K1_b_-_-_0_1');
  await expect(
    page.getByLabel('Engine').getByRole('checkbox'),
  ).not.toBeChecked();
  expect(fetched.filter((url) => url.includes('/engine/'))).toEqual([]);
  await page.getByRole('checkbox', { name: 'Engine' }).check();
  const lines = page
    .getByRole('region', { name: 'Engine' })
    .getByRole('button');
  await expect(lines).toHaveCount(3);
  await expect(
    page.getByRole('img', { name: 'Evaluation bar: 0% White' }),
  ).toBeVisible();
  await app.expectAccessible();
  await lines.getByText('#−1').click();
  await expect(app.card).toContainText('Checkmate');
});

test('names and comments stay text', async ({ app, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await open(app, page, `[White "${markup}"]\n\n1. e4 {${markup}} *`);
  await app.button('Next move').click();
  await expect(page.getByText(markup).filter({ visible: true })).toHaveCount(3);
  await expect(page.locator('main img')).toHaveCount(0);
  await unfold(page, 'This position');
  const svg = await app.download('Download a diagram');
  expect(svg).toContain('white pawn on e4');
  expect(svg.match(/href="data:image/g)).toHaveLength(32);
  expect(svg).not.toContain('onerror');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the editor says what is wrong, and its position is played', async ({
    app,
    page,
  }) => {
    await page.goto('/analysis?edit');
    await app.button('Clear the board').tap();
    await expect(app.card).toContainText(
      /White has no king.*Black has no king/,
    );
    for (const [piece, square] of [
      ['white king', 'e1'],
      ['black king', 'e8'],
      ['white rook', 'e4'],
    ]) {
      await app.button(piece).tap();
      await app.tap(square);
    }
    await expect(app.card).toContainText('in check from e4');
    await expect(page.locator('[data-ring]')).toHaveCount(2);
    await app.expectAccessible();
    await app.button('Move pieces').tap();
    await app.tap('e4h1');
    await unfold(page, 'Castling');
    await page.getByLabel('White may castle with the rook on h1').check();
    await expect(page.getByLabel('FEN')).toHaveValue(
      '4k3/8/8/8/8/8/8/4K2R w K - 0 1',
    );
    await page.getByRole('link', { name: 'Play from here' }).tap();
    await app.button('Start the game').tap();
    await app.type('O-O');
    await expect(app.moves.first()).toHaveText('O-O');
  });
});

test('a FEN goes in, and a link to it comes out', async ({ app, page }) => {
  const fen = '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9';
  await page.goto('/analysis?fen=8/8/9');
  await expect(app.card).toContainText('The FEN cannot be read');
  await page.getByLabel('FEN').fill(fen);
  await page.getByRole('link', { name: 'Analyse it' }).click();
  await unfold(page, 'This position');
  await page.goto(await page.getByLabel('Link to this position').inputValue());
  await unfold(page, 'This position');
  await expect(page.getByLabel('FEN')).toHaveValue(fen);
});

test('an import can always be had back as it came', async ({ app, page }) => {
  await open(app, page, '1. e4 {Good} e5 1-0');
  await app.click('e2e4');
  await app.button('Delete from here').click();
  await page.reload();
  await unfold(page, 'This game');
  await expect(app.moves).toHaveCount(0);
  await app.button('Remove all my changes').click();
  expect(movetext(await app.download('Export'))).toBe(
    '1. e4 { Good } 1... e5 1-0',
  );
});

test('undoing a deletion brings back notes, even over a new import', async ({
  app,
  page,
}) => {
  await open(app, page, '1. e4 *');
  await app.type('d4');
  await page.getByRole('link', { name: 'Games' }).click();
  await app.button('Delete e4').click();
  await app.button('Import games').click();
  await app.upload('Choose a file', '1. e4 *');
  await expect(app.rows).toHaveCount(1);
  await app.button('Undo').click();
  await expect(app.button('Undo')).toBeHidden();
  expect((await app.stored('trees')).map(({ pgn }) => movetext(pgn))).toEqual([
    '1. e4 (1. d4) *',
  ]);
});
