import { expect, PAPERS, PHONE, test } from './app.ts';

test.use(PHONE);

test('the theme outlasts a reload, against the device’s own', async ({
  app,
  page,
}) => {
  await page.goto('/learn');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await app.settings(async (panel) => {
    await app.expectAccessible();
    await panel.getByLabel('Theme').selectOption('Dark');
    await app.expectAccessible();
  });
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', PAPERS.dark);
});

test('the device’s theme becomes each learner’s own, and shows before storage answers', async ({
  app,
  page,
}) => {
  const root = page.locator('html');
  await page.goto('/licences.txt');
  await page.evaluate(() => localStorage.setItem('adoube-theme-1', 'dark'));
  await app.addLearner('Bo');
  await page.getByRole('link', { name: 'Change learner: Bo' }).click();
  await expect(root).toHaveAttribute('data-theme', 'system');
  await page.addInitScript(() => {
    indexedDB.open = () => new Promise(() => {});
  });
  await app.button('Me').click();
  await expect(root).toHaveAttribute('data-theme', 'dark');
});

test('moves are shown and typed in one’s own letters, and exported in English', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.type('Nf3');
  await app.settings((it) =>
    it.getByLabel('Piece letters').selectOption('French'),
  );
  await app.type('Cc6 e4 e5 Re2');
  await expect(app.moves).toHaveText(['Cf3', 'Cc6', 'e4', 'e5', 'Re2']);
  await page.goto('/games');
  expect(await app.download(/^Export/)).toContain('1. Nf3 Nc6 2. e4 e5 3. Ke2');
});

test('a backup restored there shows at once on the page beneath', async ({
  app,
  page,
}) => {
  await app.paste('[White "Ann"]\n\n1. e4 e5 *');
  const backup = await app.download('Make a backup');
  await page
    .getByRole('button', { name: /^Delete/ })
    .first()
    .click();
  await expect.poll(() => app.stored('trees')).toEqual([]);
  await page.reload();
  await expect(app.rows).toHaveCount(0);
  await app.settings(async (panel) => {
    await panel.locator('[type=file]').setInputFiles({
      name: 'b.json',
      mimeType: 'text/plain',
      buffer: Buffer.from(backup),
    });
    await expect(panel).toContainText('Restored 1 game');
  });
  await expect(app.rows).toHaveText([/Ann/]);
});

test('the editor’s board hides its coordinates too', async ({ app, page }) => {
  await page.goto('/analysis?edit');
  await app.settings((it) => it.getByLabel('Letters and numbers').uncheck());
  await expect(page.getByRole('grid')).toHaveAttribute('data-bare');
});
