import { expect, PHONE, test } from './app.ts';

test.use(PHONE);

const face = (page, color) =>
  page.getByRole('button', { name: new RegExp(`^${color} ·`) });

async function open(app, page, preset) {
  await page.clock.install({ time: 0 });
  await page.goto('/play');
  await page.getByRole('link', { name: /^Chess clock For/ }).click();
  await app.button('Set the clock').click();
  await page.getByLabel('Ready-made').selectOption(preset);
  await app.expectAccessible();
  await app.button('Set for a new game').click();
  await page.clock.pauseAt(600_000);
}

test('faces, keys, pause and added time', async ({ app, page }) => {
  await open(app, page, 'Blitz: 3 + 2');
  await face(page, 'Black').tap();
  await page.clock.runFor(10_000);
  await face(page, 'Black').tap();
  await face(page, 'White').tap();
  await expect(face(page, 'White')).toContainText('1 move2:54');
  await page.clock.runFor(5000);
  await page.keyboard.press('Space');
  await expect(face(page, 'Black')).toContainText('1 move2:59');
  await page.keyboard.press('p');
  await page.clock.runFor(5000);
  await app.button('Set the clock').click();
  await page
    .getByRole('group', { name: /White has/ })
    .getByText('+1 min')
    .click();
  await app.button('Close').click();
  await expect(face(page, 'White')).toContainText('3:54');
});

test('it runs on through a reload, warns, and flags', async ({ app, page }) => {
  await open(app, page, 'Blitz: 5 minutes');
  await app.button('Start').click();
  await page.goto('/licences.txt');
  await page.clock.fastForward(285_000);
  await page.clock.resume();
  await page.goto('/clock');
  await expect(face(page, 'White')).toContainText(/0:[01]\d.*Little time left/);
  await page.clock.fastForward(16_000);
  await expect(face(page, 'White')).toContainText('Time is up');
  await face(page, 'White').tap();
  await expect(face(page, 'Black')).toContainText('5:00');
  await app.expectAccessibleInBothThemes();
});

test('no slip costs the game, and the count can be corrected', async ({
  app,
  page,
}) => {
  await open(app, page, 'Blitz: 3 + 2');
  await face(page, 'White').dblclick();
  await page.clock.runFor(10_000);
  await app.button('Pause').focus();
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await page.clock.runFor(10_000);
  await expect(face(page, 'White')).toContainText('0 moves2:52');
  await app.button('Set the clock').click();
  await page.getByLabel('Minutes each').press('Enter');
  await expect(app.button('Yes, end it')).toBeVisible();
  await page.keyboard.press('Enter');
  await app.button('+1 move').click();
  await expect(face(page, 'White')).toContainText('1 move2:54');
  await app.button('Set for a new game').click();
  await app.button('Yes, end it').click();
  await page.clock.runFor(10_000);
  await expect(page.getByText(/^Tap either clock/)).toBeVisible();
});

test('it says when it cannot keep the screen awake', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await page.goto('/clock');
  await app.button('Start').click();
  await expect(page.getByText(/cannot keep the screen awake/)).toBeVisible();
});
