import { expect, PHONE, test } from '../app.ts';

test.use(PHONE);

const WON = '1. e4 e5 1-0';
const LOST = '1. e4 e5 2. Qh5 Nf6 3. a3 Nxh5 0-1';

/** The player has White, and loses six games: five are among the latest 20. */
const GAMES = Array.from({ length: 500 }, (_, i) => {
  const moves = i % 4 === 0 && i <= 20 ? LOST : WON;
  return `[White "night_owl"]\n[Black "rival${i}"]\n\n${moves}\n`;
}).join('\n');

test('an adult imports 500 games, and learns what to work on', async ({
  app,
  page,
}) => {
  const panel = page.getByRole('region', { name: 'What should I work on?' });
  const first = page.getByRole('region', {
    name: '1. Missing what their move threatens',
  });

  await test.step('the import, and who they are', async () => {
    await page.goto('/games');
    await app.button('Import games').tap();
    await app.upload('Choose a file', GAMES);
    await expect(panel.getByRole('option')).toHaveText([
      'night_owl (500 games)',
    ]);
    await app.button('That is me').tap();
    await app.button('Filters').click();
    await page.getByLabel('Result').selectOption('I lost');
    await expect(app.rows).toHaveText(Array(6).fill(/You lost/));
  });

  await test.step('the coach goes through them, past a stop and a reload', async () => {
    await panel.getByRole('link', { name: /^Find my/ }).tap();
    // From within the page, or the coach might be through before the press.
    await page.waitForFunction(() => {
      const stop = [...document.querySelectorAll('button')].find(
        (it) => it.textContent === 'Stop',
      );
      if (!stop || !document.querySelector('main li')) return false;
      stop.click();
      return true;
    });
    await page.reload();
    await first.waitFor();
    await app.button('Carry on looking').tap();
    await page.getByText('has looked at your latest 20 games').waitFor();
    await expect(first).toContainText('5 times, in 5 games');
    expect(await app.stored('mistakes')).toHaveLength(5);
    await app.expectAccessible();
  });

  await test.step('a board opens its moment', async () => {
    await first.getByRole('link', { name: '3. a3 against rival0' }).tap();
    await app.button('Try again').waitFor();
    await expect(page.getByRole('main')).toContainText('3. a3');
    await page.goBack();
  });

  await test.step('their own positions are a set to practise', async () => {
    await first.getByRole('link', { name: 'Practise these positions' }).tap();
    await page.getByText('From your games: 1 of 5').waitFor();
    await app.tap('h5e5');
    await expect(app.card).toContainText('That works');
    await page.goBack();
  });

  await test.step('the lesson, and the same advice at home', async () => {
    await expect(first.getByRole('link', { name: /^Puzzles/ })).toHaveAttribute(
      'href',
      '/practice/puzzles/defence',
    );
    await first.getByRole('link', { name: /^Lesson/ }).tap();
    await expect(page).toHaveURL(/learn\/threats/);
    await page.goBack();
    await page.getByRole('link', { name: 'Home' }).tap();
    await page.getByRole('link', { name: 'All my progress' }).tap();
    const region = (name) => page.getByRole('region', { name });
    await expect(region('One thing to work on')).toContainText(
      'Missing what their move threatens. It has happened 5 times',
    );
    await expect(region('Threats answered')).toContainText('0 of 2 in 5 games');
  });
});
