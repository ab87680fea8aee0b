// A child who can barely read, with a voice on the device and with none.
import { lessonOf } from '../src/course/course.ts';
import { wordsUnder } from '../src/exercise/own-words.ts';
import { taskOf } from '../src/exercise/task-of.ts';
import * as routes from '../src/web/routes.ts';
import { expect, PHONE, test } from './app.ts';
import { test as clubTest } from './club.ts';

/** The device's own voice comes late, after one that would send the text away. */
function fakeVoices() {
  const voices = [{ lang: 'en-GB', localService: false, default: true }];
  const said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) =>
      text && said.push(voice.localService ? text : 'A REMOTE VOICE'),
  });
  Object.assign(window, {
    said,
    addVoice() {
      voices.push({ lang: 'en-GB', localService: true, default: false });
      speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    },
  });
}

/** Notes the visible words of each card in turn, and of each step's title and buttons. */
function noteCards() {
  const [cards, labels] = [[], new Map()];
  const isSeen = (it) =>
    it.getBoundingClientRect().width > 1 &&
    parseFloat(getComputedStyle(it).fontSize) > 0;
  const textsOf = (all) => [...all].filter(isSeen).map((it) => it.textContent);
  new MutationObserver(() => {
    const card = document.querySelector(
      'main [aria-label="What is happening"]',
    );
    if (!card) return;
    const text = textsOf(card.querySelectorAll('h2, p, li')).join(' ');
    if (text !== cards.at(-1)) cards.push(text);
    const step = document.querySelector('[aria-current=step]')?.ariaLabel;
    const screen = location.pathname + step?.match(/\d+/);
    for (const it of textsOf(
      document.querySelectorAll('main :is(button, a, h1)'),
    ))
      labels.set(screen + it, it);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  Object.assign(window, { cards, labels });
}

const countWords = (texts) => texts.join(' ').match(/\p{L}[\p{L}’]*/gu).length;

const question = (page) =>
  page.getByRole('heading', { name: 'Who is learning?' });
const cue = (page, name) => page.locator(`[data-cue=${name}]`);

async function beginAsYoung(app) {
  await app.button('Settings').waitFor();
  await app.follow('/learn/rook');
  await app.button('A young child').click();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first three lessons take under 150 words, each spoken once', async ({
    app,
    page,
  }) => {
    await page.addInitScript(fakeVoices);
    await page.goto('/learn');
    await page.locator('a[aria-current=step]').tap();
    await question(page).waitFor();
    expect(await page.evaluate(() => said)).toEqual([]);
    await page.evaluate(() => addVoice());
    await expect
      .poll(() => page.evaluate(() => said.splice(0)))
      .toEqual([expect.stringContaining('Tap the little one')]);
    await page.evaluate(noteCards);
    await app.button('A young child').tap();

    for (const id of ['rook', 'bishop', 'queen']) {
      if (id !== 'rook') await app.follow(routes.lessonPath(id));
      for (const step of lessonOf(id).steps) {
        const [task, { shown, short }] = [taskOf(step), wordsUnder(step.words)];
        if (shown) {
          // A tap ends the showing, and one on the marked piece does no harm.
          await cue(page, 'hand').waitFor();
          await app.tap(step.goal.square ?? 'h8');
        }
        await expect(app.card.getByRole('heading')).toHaveText(short);
        if (task.mechanic === 'mark') {
          await app.tap(task.answer.join(' '));
          await app.button('That’s all').tap();
        } else
          for (const { from, to } of task.solve(task.situation, []))
            await app.tap(from + to);
        await app.button('Next').tap();
      }
      await expect(page.getByRole('grid')).toHaveCount(0);
      await app.button('Read aloud').waitFor();
    }

    const seen = await page.evaluate(() => ({
      cards,
      said,
      labels: [...labels.values()],
    }));
    const count = countWords(seen.cards);
    const all = count + countWords(seen.labels);
    test.info().annotations.push({
      type: 'words',
      description: `${count}, or ${all} with buttons`,
    });
    expect(seen.cards.length).toBeGreaterThan(35);
    expect(all).toBeLessThan(150);
    const bare = (all) => all.map((it) => it.replace(/\W/g, ''));
    expect(bare(seen.said)).toEqual(bare(seen.cards));
  });

  test('a card waits for a first touch to be spoken, and for the sound to be on', async ({
    app,
    page,
  }) => {
    const spoken = () => page.evaluate(() => said);
    await page.goto('/learn');
    await beginAsYoung(app);
    await expect
      .poll(() => app.stored('profiles'))
      .toMatchObject([{ settings: { isYoung: true } }]);
    await page.addInitScript(fakeVoices);
    await page.addInitScript(() => {
      const value = { hasBeenActive: false };
      Object.defineProperty(navigator, 'userActivation', { value });
      addEventListener('pointerup', () =>
        Object.assign(value, { hasBeenActive: true }),
      );
      addVoice();
    });
    await page.goto('/learn/pieces-test');
    await app.button('Read aloud').waitFor();
    await expect(cue(page, 'hand')).toHaveCount(0);
    expect(await spoken()).toEqual([]);
    await app.tap('a1');
    await expect.poll(spoken).toEqual(['Collect the stars in 3 moves']);
    await page.setViewportSize({ width: 820, height: 1180 });
    await app.settings((panel) =>
      panel.getByText('Sound', { exact: true }).click(),
    );
    await app.tap('g2h3');
    await app.button('Read aloud').tap();
    expect((await spoken()).slice(1)).toEqual(['Rooks move in straight lines']);
  });

  test('with no voice, the move is shown, and so is the answer to a wrong one', async ({
    app,
    page,
  }) => {
    await page.goto('/learn');
    await beginAsYoung(app);
    await expect(cue(page, 'hand')).toHaveAttribute('data-on', 'd2');
    await expect(page.locator('[data-dot]')).toHaveCount(14);
    await expect(cue(page, 'ready')).toHaveAttribute('data-on', 'd2');
    await expect(app.button('Read aloud')).toHaveCount(0);
    await app.tap('d2f4');
    await expect(page.locator('[data-reach]')).toHaveCount(14);
    await app.expectAccessibleInBothThemes();
    await app.button('Watch again').tap();
    await cue(page, 'hand').waitFor();
    await app.tap('d2d6');
    await expect(app.card).toHaveText('Yes!');

    await app.start('A friend');
    await app.tap('g1g3');
    await expect(app.card).toHaveText('Knights jump in an L');
    await expect(page.locator('[data-reach]')).toHaveCount(2);
  });
});

test('a picture can be picked at the end of the first lesson', async ({
  app,
  page,
}) => {
  await page.goto('/learn');
  await beginAsYoung(app);
  await app.button('Step 6').click();
  await app.button('Skip').click();
  await app.button('Change my picture').click();
  await page.getByRole('radio', { name: 'Frog' }).click();
  await app.button('That’s me').click();
  await expect
    .poll(() => app.stored('profiles'))
    .toMatchObject([{ settings: { picture: 'frog' } }]);
});

test('each learner is asked once, and only on the way into a first lesson', async ({
  app,
  page,
}) => {
  const expectLesson = () => expect(page.getByRole('grid')).toBeVisible();
  await page.goto('/learn/rook');
  await expectLesson();
  for (const path of ['/learn/pieces-test', '/learn/forks']) {
    await app.follow(path);
    await expect(page).not.toHaveTitle(/rook/);
    await expectLesson();
  }
  await app.follow('/learn/games/star-race');
  await expect.poll(() => app.stored('progress')).toHaveLength(1);
  await app.follow('/learn/next');
  await question(page).waitFor();
  await page.reload();
  await question(page).waitFor();
  await app.expectAccessibleInBothThemes();
  await app.button('Someone older').dblclick();
  await expect(app.card).toContainText('This piece is a rook');
  await page.goBack();
  await expect(page).toHaveURL(/star-race/);
  await app.follow('/learn/rook');
  await expect(app.card).toContainText('This piece is a rook');

  await app.follow('/learners');
  await app.addLearner('Bo');
  await expect(page).not.toHaveURL(/learners/);
  await beginAsYoung(app);
  await expect(app.card).toContainText('Rooks go in straight lines.');
});

const GROWN_UP =
  /Article|Appendix|\brat(ing|ed)\b|about \d{3}|\b1[0-9]00\b|offers? (a )?draw/i;

async function expectNothingGrownUp({ page }, where) {
  await page.locator('h1').first().waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  await page.locator('details').evaluateAll((all) => {
    for (const it of all) it.open = true;
  });
  const lines = (await page.locator('main').innerText()).split('\n');
  expect
    .soft(
      lines.filter((it) => GROWN_UP.test(it)),
      where,
    )
    .toEqual([]);
  await expect(page.getByLabel('Type a move')).toHaveCount(0);
}

clubTest(
  'articles, ratings, the field and draw offers stay out of sight',
  async ({ device }) => {
    const child = await device('/learn');
    const { page } = child;
    const look = (where) => expectNothingGrownUp(child, where);
    await beginAsYoung(child);
    await child.click('d2f4');
    await look('a refusal');

    await child.start();
    await child.click('g1g3');
    await look('a game');
    const id = new URL(page.url()).searchParams.get('game');
    await child.click('e2e4');
    await expect(child.moves).toHaveCount(2);
    await child.press('Resign');
    await child.press('Yes, resign');
    await look('its end');

    await page.goto('/club');
    await child.join('Ada');
    await child.press('Yes, they are mine');
    await page.getByText('Invite a friend').waitFor();
    await look('the lobby');
    const friend = await device(await child.invite());
    await look('an invitation');
    await friend.join('Bo');
    await friend.press('Yes, let’s play');
    await child.click('e2e4');
    await expect(friend.moves).toHaveCount(1);
    await friend.press('Offer draw');
    await friend.type('e5');
    await expect(child.moves).toHaveCount(2);
    await look('a club game, with a draw on offer');
    await child.click('g1f3');
    await expect(friend.moves).toHaveCount(3);
    await friend.press('Resign');
    await friend.press('Yes, resign');
    await expect(child.card).toHaveText(/^You win/);
    await look('the end of a club game');

    for (const path of [
      ...['/', '/games', '/practice', '/learn', '/club', routes.NEW_GAME_PATH],
      ...[routes.reviewOf(id), routes.analysisOf(id), routes.SEEKING_PATH],
      ...[routes.rulePath('rook'), routes.PUZZLES_PATH, routes.ENDINGS_PATH],
      ...[routes.smallGamePath('pawn-race'), routes.PROGRESS_PATH],
    ]) {
      await page.goto(path);
      await look(path);
    }

    await child.start('A friend');
    await child.enter(child.button('Use the keyboard for moves'));
    await page.keyboard.type('e4\n');
    await expect(child.moves).toHaveCount(1);
  },
);
