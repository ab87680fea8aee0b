// A member's records, between their devices.
import { play, startGame, Visitor } from '../src/server/test/visitor.ts';
import { expect, test } from './club.ts';

async function annotate({ page, moves }, move, words) {
  await moves.getByText(move).click();
  const field = page.getByLabel(`Comment on ${move}`);
  if (!(await field.isVisible()))
    await page.locator('summary', { hasText: 'Comments' }).click();
  await field.fill(words);
}

/** A page that is hidden sends at once what it would else send in a few seconds. */
const putDown = ({ page }) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('settings, notes and a game lost in one’s absence reach every device', async ({
  club,
  device,
}) => {
  const ada = await new Visitor(club.url).join('Ada');
  const [home, school] = [await device(), await device()];
  for (const it of [home, school]) {
    await it.signIn(ada.code);
    await it.button('Sign out').waitFor();
    await it.follow('/games');
  }
  await home.settings((panel) =>
    panel.getByLabel('Theme').selectOption('Dark'),
  );
  await expect(school.page.locator('html')).toHaveAttribute(
    'data-theme',
    'dark',
  );

  const game = await startGame(ada, await new Visitor(club.url).join('Ben'));
  await play(game, 'e4 e5');
  await game.white.do('resign');
  for (const it of [home, school]) {
    await expect(it.rows).toHaveText([/Ben/]);
    await it.rows.getByRole('link', { name: /Ben/ }).first().click();
    await it.card.waitFor();
  }

  const hasNotes = (it, ...words) =>
    expect(async () => {
      await putDown(it);
      const trees = (await it.stored('trees')).map(({ pgn }) => pgn);
      expect(trees).toEqual(words.map((it) => expect.stringContaining(it)));
    }).toPass({ intervals: [200] });
  await annotate(home, 'e4', 'Bold');
  await hasNotes(home, 'Bold');
  await expect(school.page.getByText('Bold').first()).toBeVisible();

  await school.page.context().route('**/api/club/*', (it) => it.abort());
  await annotate(school, 'e5', 'Written at school');
  await annotate(home, 'e5', 'Written at home');
  await hasNotes(home, 'at home');
  await expect
    .poll(async () =>
      JSON.stringify(await ada.call('pull', { after: 0, stores: ['trees'] })),
    )
    .toContain('at home');
  await school.page.context().unrouteAll();
  for (const it of [school, home]) await hasNotes(it, 'at home', 'at school');
});
