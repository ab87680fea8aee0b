// A learner at the play screen, for bench/app.js. It asks little of the page,
// whose main thread is what is being measured.
import { adoube } from './libraries.js';

/** @typedef {import('@playwright/test').Page} Page */

/** Runs in the page. A move is drawn by the frame that first shows its squares lit. */
export function watchFrames() {
  /** @type {Record<'drawn' | 'tasks', number[]>} */
  const seen = { drawn: [], tasks: [] };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.tasks.push(duration);
  }).observe({ type: 'longtask' });
  addEventListener(
    'mousedown',
    ({ target, timeStamp }) => {
      if (!(target instanceof Element) || !target.matches('[data-dot]')) return;
      let frames = 0;
      const painted = () => seen.drawn.push(performance.now() - timeStamp);
      const look = () => {
        if (target.matches('[data-last]:not([data-dot])'))
          void scheduler.postTask(painted, { priority: 'user-blocking' });
        // The coach holds some moves back, and a promotion waits for its piece.
        else if (++frames < 30) requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    },
    true,
  );
  return seen;
}

/** Runs in the page. */
function readScreen() {
  const textsOf = (/** @type {string} */ selector) =>
    Array.from(
      document.querySelectorAll(selector),
      (it) => it.textContent ?? '',
    );
  return {
    sans: textsOf('[data-ply]'),
    buttons: textsOf(
      '[aria-label="What is happening"] button, dialog[open] button',
    ),
    color: document
      .querySelectorAll('[data-player]')[1]
      ?.getAttribute('data-player'),
  };
}

/** @type {(page: Page, selector: string, text?: string) => Promise<void>} */
async function press(page, selector, text = '') {
  const [x = 0, y = 0] = await page.evaluate(
    ([selector = '', text = '']) => {
      const found = [...document.querySelectorAll(selector)].find((it) =>
        it.textContent?.includes(text),
      );
      found?.scrollIntoView({ block: 'nearest' });
      const {
        left = 0,
        top = 0,
        width = 0,
        height = 0,
      } = found?.getBoundingClientRect() ?? {};
      return [left + width / 2, top + height / 2];
    },
    [selector, text],
  );
  await page.mouse.click(x, y);
  await page.waitForTimeout(300);
}

/** The app takes a quicker press in the same place for a double tap. @type {(page: Page, text: string) => Promise<void>} */
async function pressButton(page, text) {
  await press(page, 'button', text);
  await page.waitForTimeout(700);
}

const ANSWERS = ['Play on', 'Show me', 'Yes, resign', 'Rematch'];

/** Plays seeded legal moves, resigns, and starts the rematch. @type {(page: Page, seed: number, moves: number) => Promise<void>} */
export async function playGame(page, seed, moves) {
  for (let turns = 0; turns < 100 * moves; turns++) {
    const { sans, buttons, color } = await page.evaluate(readScreen);
    const answer = ANSWERS.find((it) => buttons.includes(it));
    const position = sans.reduce(
      (so, san) => so.play(adoube.unwrap(adoube.judgeMove(so, san))),
      adoube.startingPosition(),
    );
    const legal = position.legalMoves().filter((it) => !it.promotion);
    const move = legal[(seed * 31 + sans.length * 17) % legal.length];
    if (answer) await pressButton(page, answer);
    else if (position.turn !== color) await page.waitForTimeout(300);
    else if (sans.length >= 2 * moves || !move)
      await pressButton(page, 'Resign');
    else
      for (const square of [move.from, move.to])
        await press(page, `[data-square=${square}]`);
    if (answer === 'Rematch') return;
  }
  throw new Error('The game did not end');
}
