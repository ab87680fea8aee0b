import { expect, test } from './app.ts';

const TWO_TAKERS = '6k1/5ppp/8/3q4/8/2N1N3/5PPP/6K1';
const QUESTION = 'Win <b>the queen</b> & "smile"';

test('a teacher writes an exercise, hears Stockfish, and tries it', async ({
  page,
  app,
}) => {
  const link = (name) => page.getByRole('link', { name, exact: true });
  await page.goto('/teach');
  await app.button('New set').click();
  await page.getByLabel('The set’s name').fill('Free pieces');
  await page.keyboard.press('Enter');
  await app.enter(link('Set up a position'));
  await page.getByLabel(/^FEN/).fill('R5k1/8/8/8/8/8/8/4K3');
  await expect(app.card).toContainText('is in check');
  await page.getByLabel(/^FEN/).fill(TWO_TAKERS);
  await app.button('Next: the answer').click();

  await page.getByLabel('Your question').fill(QUESTION);
  await app.click('c3d5');
  await app.button('Accept Nexd5 as right').click();
  await app.button('Add a wrong move').click();
  await app.click('h2h3');
  await expect(page.getByText('Stockfish agrees')).toBeVisible();
  await app.expectAccessibleInBothThemes();
  await page.getByLabel('Why is h3 wrong?').fill('The queen gets away.');
  await page.reload();
  await expect(page.getByLabel('Why is h3 wrong?')).toHaveValue(/gets away/);

  await link('Try it as a pupil').click();
  await expect(app.card).toContainText(QUESTION);
  await app.button('Hint').click();
  await app.click('h2h3');
  await expect(app.card).toContainText('The queen gets away.');
  await app.button('Try again').press('Enter');
  await app.click('e3d5');
  await app.button('Next').press('Enter');
  await link('Done').click();
  for (const store of ['progress', 'practice', 'wrongAnswers', 'hints'])
    expect(await app.stored(store)).toEqual([]);

  await app.button('Remove exercise 1').dblclick();
  await app.button('Undo').press('Enter');
  await expect(page.getByText('Answer: Ncxd5')).toBeVisible();
  await app.expectAccessible();
});

test('two tabs change one set, and a damaged one hides no other', async ({
  page,
  app,
  context,
}) => {
  await page.goto('/teach');
  await app.button('New set').waitFor();
  const [{ id: profileId }] = await app.stored('profiles');
  const items = ['a', 'b'].map((id) => ({
    id,
    fen: 'r3r3/8/8/3N4/8/8/8/8 w - - 0 1',
    moves: [{ move: 'Nc7' }],
  }));
  const set = { version: 1, profileId, title: 'Forks', edits: {}, at: 1 };
  await app.store('sets', [
    { ...set, id: 'forks', items },
    { ...set, id: 'damaged', items: [null] },
  ]);
  const other = await context.newPage();
  await other.goto('/teach/set/forks/edit/b');
  await page.goto('/teach/set/forks/edit/a');
  await expect(
    page.getByText('does not check a position without'),
  ).toBeVisible();
  await Promise.all([
    page.getByLabel('Your question').pressSequentially('First fork'),
    other.getByLabel('Your question').pressSequentially('Second fork'),
  ]);
  await app.follow('/teach/set/forks');
  await expect(page.getByText('1. First fork')).toBeVisible();
  await expect(page.getByText('2. Second fork')).toBeVisible();

  await app.button('Delete').click();
  await app.button('Delete for good').press('Enter');
  await expect(page.getByText('A set that cannot be opened')).toBeVisible();
  await expect(other.getByText('It has been deleted')).toBeVisible();
  expect(await app.stored('deletions')).toMatchObject([{ id: 'sets/forks' }]);
});
