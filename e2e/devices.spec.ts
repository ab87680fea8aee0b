// What an iPad or an old browser lacks, played by Chromium.
import { expect, test } from './app.ts';

const REMINDER = 'For parents and teachers';

test('a browser that is too old is told so', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('/learn');
  await expect(page.getByRole('heading')).toHaveText(
    'This browser is too old for Adoube',
  );
  await expect(page.getByRole('main')).toContainText('needs Safari 16');
});

test('without SIMD, the engine still answers', async ({ page, context }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await context.route('**/*.wasm', (route) => route.abort());
  await page.goto('/analysis');
  const engine = page.getByRole('region', { name: 'Engine' });
  await engine.getByRole('checkbox').check();
  await expect(engine.getByRole('button')).toHaveCount(3);
});

test('saved work asks to be kept, once; if refused, a backup is offered', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      localStorage.asked = Number(localStorage.asked ?? 0) + 1;
      return false;
    };
  });
  const asked = () => page.evaluate(() => localStorage.asked);
  await page.goto('/');
  await app.button('Yes, I do').waitFor();
  await expect(page.getByText(REMINDER)).toBeHidden();
  await page.goto('/learn/rook');
  expect(await asked()).toBeUndefined();
  await page.getByRole('button', { name: 'Skip' }).first().click();
  await expect.poll(asked).toBe('1');
  await app.start('A friend');
  expect(await asked()).toBe('1');

  await page.goto('/');
  await page.getByText(REMINDER).click();
  await app.download('Make a backup');
  await expect
    .poll(async () => (await app.stored('profiles'))[0].backedUpAt)
    .toBeDefined();
  await page.reload();
  await page.getByRole('link', { name: 'Carry on learning' }).waitFor();
  await expect(page.getByText(REMINDER)).toBeHidden();
});

test('a timed game keeps the screen awake, and its sound outlives a call', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => (lock.released = true) };
      locks.push(lock);
      return lock;
    };
    window.sound = 'interrupted';
    Object.defineProperties(AudioContext.prototype, {
      state: { get: () => sound },
      resume: { value: async () => (window.sound = 'running') },
    });
  });
  const held = () =>
    page.evaluate(() => locks.filter((it) => !it.released).length);
  await app.start('A friend', '30 minutes');
  await expect.poll(held).toBe(1);
  await page.evaluate(() => {
    locks[0].release();
    document.dispatchEvent(new Event('visibilitychange'));
    window.sound = 'interrupted';
  });
  await expect.poll(held).toBe(1);
  await app.type('f3 e5 g4 Qh4');
  await expect.poll(held).toBe(0);
  expect(await page.evaluate(() => sound)).toBe('running');
});
