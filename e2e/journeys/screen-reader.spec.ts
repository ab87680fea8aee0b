import { expect, test } from '../app.ts';

/** Notes each change to a live region. A region that is new says nothing. */
function listen() {
  const texts = new WeakMap();
  window.heard = [];
  new MutationObserver(() => {
    for (const it of document.querySelectorAll('[role=status], [aria-live]')) {
      const text = it.textContent;
      if (texts.has(it) && texts.get(it) !== text) window.heard.push(text);
      texts.set(it, text);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test('a player with a screen reader and no mouse learns, plays and reviews', async ({
  app,
  page,
  context,
}) => {
  const link = (name) => page.getByRole('link', { name }).first();
  const title = page.getByRole('heading', { level: 1 });
  const heard = () => page.evaluate(() => window.heard.join(' '));
  const { keyboard } = page;
  async function arriveAt(name, words?) {
    await expect(title).toHaveText(name);
    await expect(title).toBeFocused();
    if (words) await expect(title).toHaveAccessibleDescription(words);
  }
  async function goBackTo(target) {
    const hasFocus = () => target.evaluate((it) => it.matches(':focus'));
    for (let presses = 0; presses < 12 && !(await hasFocus()); presses++)
      await keyboard.press('Shift+Tab');
    await expect(target).toBeFocused();
    await keyboard.press('Enter');
  }
  await page.addInitScript(listen);

  await test.step('the settings give the focus back', async () => {
    await page.goto('/');
    await arriveAt('Hello!');
    await keyboard.press('Shift+Tab');
    await keyboard.press('Enter');
    await app.enter(page.getByRole('dialog').getByRole('button').first());
    await expect(app.button('Settings')).toBeFocused();
  });

  await test.step('each step of a lesson is read out', async () => {
    await app.enter(link('No, teach me'));
    await app.enter(app.button('Someone older'));
    await arriveAt('The rook', /Move to the star.*rook on d2. Stars: d6/);
    await keyboard.press('Tab');
    await expect(app.square('d2')).toBeFocused();
    await app.keys('d2f4');
    await expect.poll(heard).toContain('cannot get to f4');
    await app.keys('d2d6');
    await expect(app.button('Next')).toBeFocused();
    await keyboard.press('Enter');
    await arriveAt('The rook', /in 2 moves.*rook on b2/);
  });

  await test.step('the way out, and the tabs, are just before each heading', async () => {
    await goBackTo(link('All lessons'));
    await arriveAt('Learn to play');
    await goBackTo(link(/^Play$/));
    await arriveAt('Who will you play?');
  });

  await test.step('each move is told once, and the position on demand', async () => {
    await app.enter(app.button('Start the game'));
    await arriveAt('You against Pip', /Your move/);
    await app.enter(page.getByRole('textbox', { name: 'Type a move' }));
    await keyboard.type('e4\n');
    await expect(app.moves).toHaveCount(2);
    expect((await heard()).match(/(White|Black) \w+ from/g)).toHaveLength(2);
    await expect(page.getByRole('main')).toContainText(
      /White: king on e1; queen on d1; rooks on a1 and h1;.*d2, e4, f2/,
    );
  });

  await test.step('a slow hint does not take a question away', async () => {
    let release: () => void;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await context.route('**/engine/*.wasm', (it) =>
      held.then(() => it.continue()),
    );
    await page.reload();
    await app.enter(app.button('Hint'));
    await app.enter(app.button('Resign'));
    release();
    await expect(app.button('Hint')).toBeEnabled();
    await expect(app.card).toBeFocused();
    await app.enter(app.button('Yes, resign'));
  });

  await test.step('the review keeps hold of the focus', async () => {
    await app.enter(link('Review the game'));
    await arriveAt('Review of a game');
    await app.enter(app.button('Next'));
    await app.enter(app.button('Save my lesson'));
    await expect(app.button('What next?')).toBeFocused();
    await expect.poll(heard).toContain('Saved with this game');
    await keyboard.press('Enter');
    await arriveAt('Hello!');
  });
});
