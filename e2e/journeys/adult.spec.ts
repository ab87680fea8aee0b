import { expect, PHONE, test } from '../app.ts';

test.use(PHONE);

const WON = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
const LOST = '1. e4 e5 2. Qh5 Nf6 3. a3 Nxh5 0-1';

/** The player has White, and loses each hundredth game, and one more. */
const GAMES = Array.from({ length: 500 }, (_, i) => {
  const moves = i % 100 === 0 || i === 1 ? LOST : WON;
  return `[White "night_owl"]\n[Black "rival${i}"]\n\n${moves}\n`;
}).join('\n');

test('an adult imports 500 games, and learns what to work on', async ({
  app,
  page,
}) => {
  const panel = page.getByRole('region', { name: 'What should I work on?' });

  await test.step('the import, and who they are', async () => {
    await page.goto('/games');
    await app.button('Import games').tap();
    await app.upload('Choose a file', GAMES);
    await expect(panel.getByRole('option')).toHaveText([
      'night_owl (500 games)',
    ]);
    await app.button('That is me').tap();
    await page.getByLabel('Result').selectOption('I lost');
    await expect(app.rows).toHaveText(Array(6).fill(/You lost/));
  });

  await test.step('the coach goes through their losses', async () => {
    await app.button('Look through 5 lost games').tap();
    await app.button('Look through 1 more lost game').waitFor();
    await page.reload();
    await expect(panel).toContainText('in the 5 games reviewed so far');
    await expect(panel.getByRole('listitem').first()).toHaveText(
      'Missing what their move threatens: 5 times',
    );
    await app.expectAccessible();
  });

  await test.step('a review knows their side', async () => {
    await panel.getByRole('link', { name: 'Review a game with it' }).tap();
    await app.button('Skip this').tap();
    await expect(page.getByRole('main')).toContainText('3. a3');
    await page.goBack();
  });

  await test.step('the lesson, and the same advice at home', async () => {
    await panel.getByRole('link', { name: /^Lesson/ }).tap();
    await expect(page).toHaveURL(/learn\/threats/);
    await page.getByRole('link', { name: 'Home' }).tap();
    await expect(
      page.getByRole('region', { name: 'One thing to work on' }),
    ).toContainText('Missing what their move threatens');
  });
});
