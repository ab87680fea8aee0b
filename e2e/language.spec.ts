// In the made-up language, any plain word has missed the catalogues.
import { stretched } from '../scripts/words/language.js';
import { entered, played } from '../src/club/tournament/test/sample.ts';
import { LADDER } from '../src/opponents/ladder.ts';
import * as routes from '../src/web/routes.ts';
import { PHONE } from './app.ts';
import { expect, test } from './club.ts';
import { PATHS } from './paths.ts';

const MADE_UP = { ...PHONE, locale: 'en-XA' };
const NAMES = ['Adoube', 'Stockfish', ...LADDER.map(({ name }) => name)];

/** All that is shown or announced, and what of it does not fit. */
function readPage() {
  for (const it of document.querySelectorAll('details')) it.open = true;
  const texts = [document.title];
  const cut = [];
  for (const it of document.body.querySelectorAll('*')) {
    if (it.closest('script, noscript, style, code, textarea')) continue;
    for (const name of ['aria-label', 'title', 'placeholder', 'alt', 'label'])
      texts.push(it.getAttribute(name) ?? '');
    const own = [...it.childNodes].filter(({ nodeType }) => nodeType === 3);
    texts.push(...own.map(({ data }) => data));
    const { overflowX, overflowY } = getComputedStyle(it);
    const isBox = /hidden|clip/.test(overflowX) || it.matches('button, a');
    const isTooWide = isBox && it.scrollWidth > it.clientWidth + 1;
    const isTooTall =
      /hidden|clip/.test(overflowY) && it.scrollHeight > it.clientHeight + 2;
    const hasWords = it.clientWidth > 1 && /\p{L}{4}/u.test(it.textContent);
    if (hasWords && (isTooWide || isTooTall)) cut.push(it.textContent);
  }
  if (document.body.scrollWidth > innerWidth) cut.push('the page');
  return { texts, cut };
}

/** Addresses and commands are the same in every language. */
const isPlain = (text) =>
  text
    .replace(/\S+\/\S+|adoube [a-z-]+( --[a-z]+)?/g, '')
    .match(/\b[A-Z]?[a-z]{2,}\b/g)
    ?.some((word) => !NAMES.includes(word));

async function expectMadeUp(page, where) {
  await page.locator('h1').first().waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  const { texts, cut } = await page.evaluate(readPage);
  expect(texts.join(), where).toMatch(/áá|éé|óó/);
  expect.soft(texts.filter(isPlain), `English at ${where}`).toEqual([]);
  expect.soft(cut, `cut off at ${where}`).toEqual([]);
}

function readerOn({ page, ...app }) {
  const look = (where) => expectMadeUp(page, where);
  const press = (name) =>
    page
      .locator('button, a, summary, label')
      .filter({ hasText: stretched(name) })
      .or(page.getByRole('button', { name: stretched(name) }))
      .filter({ visible: true })
      .first()
      .click();
  const fill = (label, text) => page.getByLabel(stretched(label)).fill(text);
  return { page, look, press, fill, move: app.tap };
}

test.use(MADE_UP);

test('every route outside the club', async ({ device }) => {
  const { page, look } = readerOn(await device('/', MADE_UP));
  await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
  for (const path of PATHS) {
    await page.goto(path);
    await look(path);
  }
});

test('each screen of a tournament', async ({ device }) => {
  const app = await device('/tournament', MADE_UP);
  const { look, press } = readerOn(app);
  const first = played(entered(7, { name: 'T1', swissRounds: 2 }), () => '+-');
  await look('no tournament');
  const [{ id: profileId }] = await app.stored('profiles');
  const kept = { version: 1, id: 'cup', profileId, edits: {}, at: 1 };
  await app.store('tournaments', [{ ...kept, tournament: played(first) }]);
  for (const screen of [
    ...['players', 'round', 'crosstable', 'settings'],
    ...['wall', 'paper', 'certificates', 'standings'],
  ]) {
    await app.page.goto(`/tournament/cup/${screen}`);
    await look(screen);
  }
  await press('Why?');
  await look('why one is above another');
});

test('a lesson, a game, its review and the settings', async ({ device }) => {
  const { page, look, press, move } = readerOn(
    await device('/learn/rook', MADE_UP),
  );
  await move('d2e3');
  await look('a refusal');
  await press('Read the rule');
  await look('a rule');
  await press('Close');
  await move('d2d6');
  await look('a solved step');

  await page.goto('/play');
  await press('Settings');
  await look('the settings');
  await press('Close');
  await press('A friend');
  await press('Start the game');
  await move('f2f3 e7e5 g2g4');
  await look('a game');
  const id = new URL(page.url()).searchParams.get('game');
  await page.goto(routes.analysisOf(id));
  await look('its analysis');
  await page.goBack();
  await move('d8h4');
  await look('a mate');
  for (const path of [
    '/games',
    '/',
    routes.PROGRESS_PATH,
    routes.COMMONEST_PATH,
  ]) {
    await page.goto(path);
    await look(`${path}, after a game`);
  }
  await page.goto(routes.reviewOf(id));
  await look('a review');
  await press('White');
  await page.getByRole('grid').or(page.locator('cg-board')).first().waitFor();
  await look('a turning point');
});

test('the club, a class and a game there', async ({ club, device }) => {
  const teacher = readerOn(await device('/club', MADE_UP));
  const { page, look, press, fill } = teacher;
  await look('the entrance');
  await fill('Pick a name', 'Ζωή');
  await press('Join');
  await page.getByText(/^\w{4}-\w{4}-\w{4}$/).waitFor();
  await look('the recovery code');
  await press('I have written it down');
  await page
    .getByLabel(stretched('Teacher key'))
    .waitFor({ state: 'attached' });
  await look('the lobby');

  await fill('Name of the class', 'Δ4');
  await fill('Teacher key', 'wrong');
  await press('Make the class');
  await page.getByRole('alert').filter({ hasText: /./ }).waitFor();
  await look('the server’s refusal');
  await fill('Teacher key', club.teacherKey);
  await press('Make the class');
  await fill('Names, one on each line', 'Άννα\nΝίκος\nΈλλη');
  await press('Add 3');
  await page.locator('li code').first().waitFor();
  await look('the cards');
  await press('Put the cards away');
  await press('Yes, put them away');
  const tabs = page.getByRole('navigation', { name: stretched('Class') });
  await tabs.waitFor();
  for (const tab of await tabs.getByRole('link').all()) {
    await tab.click();
    await look(page.url());
  }

  for (const path of [routes.SEEKING_PATH, routes.INVITING_PATH]) {
    await page.goto(path);
    await look(path);
  }
  await press('Make the invitation');
  const link = page.getByLabel(stretched('Or send them this link'));
  const friend = readerOn(await device(await link.inputValue(), MADE_UP));
  await look('an invitation');
  await friend.fill('Pick a name', 'Ίων');
  await friend.press('Join');
  await friend.press('I have written it down');
  await friend.look('being invited');
  await friend.press('Yes, let’s play');
  await page.getByRole('grid').waitFor();
  await look('a club game');
});
