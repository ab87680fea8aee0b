import { after, entered, played } from '../src/club/tournament/test/sample.ts';
import { expect, expectPages, test } from './app.ts';

test('the projector follows the results, and paper has every player', async ({
  page,
  app,
}) => {
  const round = { type: 'pair', round: 2 } as const;
  const tournament = after(played(entered(60)), round);
  await page.goto('/tournament');
  await page.getByRole('heading', { level: 1 }).waitFor();
  const [{ id: profileId }] = await app.stored('profiles');
  const kept = { version: 1, id: 'cup', profileId, edits: {}, at: 1 };
  await app.store('tournaments', [{ ...kept, tournament }]);
  await page.goto('/tournament/cup/wall');
  await page.context().clock.install();
  const opening = page.waitForEvent('popup');
  await app.button('Second window').click();
  const wall = await opening;
  await wall.setViewportSize({ width: 1024, height: 768 });

  await expect(wall.getByText('Not started yet')).toBeVisible();
  await app.button('Start round 2').click();
  await expect(wall.getByText('Not started yet')).toHaveCount(0);
  await app.button('Black won').first().click();
  await expect(wall.getByRole('row').nth(1)).toContainText('Black won');

  await wall.keyboard.press('PageUp');
  await expect(wall.getByText('Page 1 of 2, paused')).toBeVisible();
  await expect(wall.getByRole('row').last()).toBeInViewport({ ratio: 1 });
  await wall.keyboard.press('b');
  await wall.getByText('Page 1 of 2', { exact: true }).waitFor();
  await wall.clock.fastForward(12_000);
  await expect(wall.getByRole('rowheader').first()).toHaveText('31 P31');
  await wall.close();

  await app.follow('/tournament/cup/paper?show=crosstable');
  await expect(page.getByRole('rowheader')).toHaveCount(60);
  await expectPages(page, 2);
  await app.follow('/tournament/cup/certificates');
  await expect(page.getByText('is not finished')).toBeVisible();
  await page.getByRole('radio', { name: 'The first three places' }).check();
  await expect(page.getByRole('article').first()).toContainText('First place');
});
