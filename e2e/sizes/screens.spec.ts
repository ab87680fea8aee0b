// The screens that are no exercise, in a real window of each size.
import { expect, test } from '../app.ts';
import { resize, SIZES } from '../windows.ts';
import { equip } from './equip.ts';

test.use({ bypassCSP: true });
test.beforeEach(({ page }) => equip(page));

const survey = (page, needed?) =>
  page.evaluate(
    async ([source, it]) => (await import(source)).survey(document, it),
    ['/source/e2e/sizes/page/survey.js', needed],
  );

/** All is in view wherever the text is of the usual size. */
async function expectToFit(page, name, needed?) {
  for (const size of SIZES) {
    await resize(page, size);
    const { faults, scrolls } = await survey(page, needed);
    if (scrolls && size.fontSize === '100%') faults.push('it scrolls');
    expect.soft(faults, `${name}, ${size.name}`).toEqual([]);
  }
  await resize(page, SIZES[5]);
}

/** In a game, the card's words and the way onward. */
const CARD =
  '[data-part=side] > :first-child > :first-child, [data-part=side] [data-look=primary]';

test('the survey finds each kind of fault', async ({ app, page }) => {
  await page.goto('/learn/automatic-draws');
  await app.button('Hint').click();
  await expectToFit(page, 'automatic draws');
  // Here the board could be smaller, so nothing may be out of view.
  await resize(page, SIZES[0]);
  for (const [css, fault] of [
    ['[data-part=side] p { padding-bottom: 200px }', /out of view/],
    ['[data-look=answer] { translate: 0 -60px }', /"White won" covers/],
    [
      '[data-part=side] p { height: 1.5em; overflow: hidden }',
      /leaves its box/,
    ],
    ['[data-part=table] { translate: 0 -60px }', /not whole/],
    ['[data-part=table] { width: 200px !important }', /board is too small/],
  ] as const) {
    const style = await page.addStyleTag({ content: css });
    expect((await survey(page)).faults.join()).toMatch(fault);
    await style.evaluate((it) => it.remove());
  }
});

test('a game’s refusal and its mate', async ({ app, page }) => {
  await app.start('A friend');
  await app.type('e4 e5 Bc4 Nc6 Qh5 f6');
  await expect(app.card).toContainText('pinned');
  await expectToFit(page, 'a refusal', CARD);
  await app.type('Nf6 Qxf7#');
  await expect(app.card).toContainText(/checkmate/i);
  await expectToFit(page, 'a mate', CARD);
});

test('each stage of a review', async ({ app, page }) => {
  await app.paste('1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 4. d4 Nc6 5. Nf3 d5 0-1');
  await page.getByRole('link', { name: /^Review/ }).click();
  async function after(button, text) {
    await app.button(button).click();
    await page.getByRole('main').getByText(text).first().waitFor();
    await expectToFit(page, text);
  }
  await after('White', 'Where did the game turn?');
  for (let ply = 0; ply < 5; ply++) await app.button('Next move').click();
  await after('It was this move', 'What went wrong there?');
  await after('Ask the coach', 'You found one');
  await after('Better move', 'Back');
  await app.button('Back').click();
  await after('Try again', 'See the reason');
  await app.click('h5f7');
  await app.button('Try another').waitFor();
  await expectToFit(page, 'a second try');
  await after('Next', 'done well');
  await after('Next', 'One lesson from this game');
  await after('Save my lesson', 'Saved with this game');
  await after('See every move, and a graph', 'Back to the review');
});

test('analysis has its moves in view on an upright tablet', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await page.goto('/analysis');
  await app.click('e2e4 e7e5 g1f3');
  const tabs = await page
    .getByRole('navigation', { name: 'Main' })
    .boundingBox();
  const last = await page.getByRole('button', { name: /Nf3/ }).boundingBox();
  expect(await page.evaluate('scrollY')).toBe(0);
  expect(last.y + last.height).toBeLessThanOrEqual(tabs.y);
});

test('the names of the tabs never run together', async ({ page }) => {
  await page.goto('/practice');
  const links = page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link');
  await links.first().waitFor();
  for (const size of SIZES) {
    await resize(page, size);
    const margins = await links.evaluateAll((all) =>
      all.map((it) => it.clientWidth - it.querySelector('span').scrollWidth),
    );
    expect(margins.length).toBeGreaterThanOrEqual(6);
    expect.soft(Math.min(...margins), size.name).toBeGreaterThanOrEqual(6);
  }
});
