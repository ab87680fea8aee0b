import { expect, test } from './app.ts';

test('a tournament with no club is run from two windows, and outlasts a reload', async ({
  app,
  page,
  context,
}) => {
  const { button, enter } = app;
  const result = (on, board, name) =>
    on
      .getByRole('group', { name: `Result on board ${board}` })
      .getByRole('button', { name });
  await page.goto('/tournament');
  await button('New tournament').click();
  await page.getByLabel('Rounds').fill('2');
  await page.getByLabel('Rounds').press('Enter');
  await page.getByLabel('Names').fill('Ben\nAmy\t1200\nCy\nDee\nEli');
  await page.reload();
  await button('Add 5 players').click();
  await enter(button('Pair round 1'));
  await button('White Amy').press('Enter');
  await button('Eli').press('Enter');
  await button('White Eli').waitFor();
  await button('Start round 1').press('Enter');

  await result(page, 1, 'White won').dblclick();
  const other = await context.newPage();
  await other.goto(page.url());
  await result(other, 2, 'More').click();
  await other.getByRole('button', { name: 'Dee did not come' }).press('Enter');
  await expect(page.getByText('Every result is in')).toBeVisible();
  await app.expectAccessibleInBothThemes();

  const [kept] = await app.stored('tournaments');
  const { players, rounds } = kept.tournament;
  const name = (id) => players.find((it) => it.id === id).name;
  expect(name(rounds[0].bye)).toBe('Amy');
  expect(
    rounds[0].boards.map((it) => [name(it.white), it.result, name(it.black)]),
  ).toEqual([
    ['Eli', '1-0', 'Cy'],
    ['Dee', '-+', 'Ben'],
  ]);

  await app.store('tournaments', [{ ...kept, id: 'spoilt', tournament: {} }]);
  await page.goto('/tournament');
  await expect(page.getByText('One tournament cannot be opened')).toBeVisible();
  await page.getByRole('link', { name: /5 players, round 1 of 2/ }).click();
  await expect(result(page, 1, 'White won')).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});
