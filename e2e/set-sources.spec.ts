import { expect, expectPages, test } from './app.ts';

test('a study comes in, gains puzzles, goes out, and prints', async ({
  page,
  app,
}) => {
  const importFile = async (path) => {
    await page.goto('/teach');
    await app.button('Import PGN').click();
    await page.locator('dialog input[type=file]').setInputFiles(path);
  };
  await importFile('src/teach/pgn/test/study.pgn');
  await page.getByRole('link', { name: 'Adoube’s exercises' }).click();
  await page.getByRole('radio', { name: 'Puzzles' }).check();
  await app.button('Add ten').dblclick();
  await expect(
    page.getByText('“Tuesday club” has 15 exercises.'),
  ).toBeVisible();
  await page.getByRole('link', { name: 'Back to the set' }).press('Enter');

  const saved = page.waitForEvent('download');
  await app.button('Export PGN').press('Enter');
  await page.getByRole('link', { name: 'Print' }).press('Enter');
  await expect(page.getByText('Wrong: Nb6. A pawn guards b6.')).toBeVisible();
  await app.expectAccessible();
  await expectPages(page, 4);

  await importFile(await (await saved).path());
  await expect(page.getByRole('dialog')).toContainText(
    '15 exercises are here already',
  );
});
