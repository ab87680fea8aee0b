import { readFileSync } from 'node:fs';
import { appOn, expect, test } from './app.ts';

test('a reload loses nothing, and attempts and help are kept', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.click('e2e5 e2e4');
  await app.type('e5 Nf3');
  await app.button('Take back').click();
  await page.reload();
  await expect(app.moves).toHaveText(['e4', 'e5']);
  const [[record], [profile]] = [
    await app.stored('games'),
    await app.stored('profiles'),
  ];
  expect(record).toMatchObject({
    version: 1,
    id: expect.stringMatching(/^[0-9a-f]{24}$/),
    profileId: profile.id,
    attempts: [{ seq: 0, color: 'white', ruling: { kind: 'pawn-too-far' } }],
    help: [{ kind: 'dots' }, { kind: 'takeback' }],
  });
  for (const [seq, event] of record.log.entries()) {
    expect(event.seq).toBe(seq);
    expect(Math.abs(event.at - Date.now())).toBeLessThan(300_000);
  }
});

test('a move made in the instant before a reload is kept', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  // The page closes before any write of its can commit.
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  await app.type('e4 e5');
  await page.reload();
  await expect(app.moves).toHaveText(['e4', 'e5']);
  expect((await app.stored('games'))[0].log).toHaveLength(3);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the clock waits while the page is closed', async ({
  app,
  page,
  context,
}) => {
  await app.start('A friend', '30 minutes');
  await app.type('e4');
  await expect(app.clock('Black')).toHaveText(/^29:([0-4]\d|5[0-8])$/);
  await page.close();
  const later = await context.newPage();
  await later.clock.install({ time: Date.now() + 86_400_000 });
  await later.goto('/');
  await later.getByRole('link', { name: 'Carry on playing' }).click();
  await expect(appOn(later).clock('Black')).toHaveText(/^29:\d\d$/);
  await expect(appOn(later).clock('Black')).toHaveAttribute('data-running');
});

test('two tabs follow one game', async ({ app, context }) => {
  await app.start('A friend', '15 + 10');
  const second = appOn(await context.newPage());
  await second.card.page().goto(app.card.page().url());
  await second.type('e4');
  await expect(app.moves).toHaveText(['e4']);
  await app.type('e5');
  await expect(second.moves).toHaveText(['e4', 'e5']);
});

test('a tab that missed a move never overwrites it', async ({
  app,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await app.start('A friend');
  const second = appOn(await context.newPage());
  await second.card.page().goto(page.url());
  await second.card.waitFor();
  await app.type('e4 e5');
  await expect
    .poll(async () => (await app.stored('games'))[0].log.length)
    .toBe(3);
  await second.type('d4');
  await expect(second.moves).toHaveText(['e4', 'e5']);
});

test('without storage, play goes on and the page says so', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await app.start('A friend');
  await app.type('e4 e5');
  await expect(app.moves).toHaveCount(2);
  await expect(page.getByRole('alert')).toContainText('Nothing is being saved');
});

test('when storage fills up, and frees again, nothing is lost', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.free = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.type('e4');
  await expect(page.getByRole('alert')).toContainText('Nothing is being saved');
  await page.evaluate(() => void window.free());
  await app.type('e5');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(app.moves).toHaveText(['e4', 'e5']);
});

test('a newer or damaged game is left alone, and hides no other', async ({
  app,
  page,
}) => {
  await app.start('A friend');
  await app.type('e4');
  await expect
    .poll(async () => (await app.stored('games'))[0].log.length)
    .toBe(2);
  await page.goto('/');
  const [good] = await app.stored('games');
  const log = [good.log[0], { ...good.log[1], uci: 'e2e7' }];
  await app.store('games', [
    { ...good, id: 'newer', version: 99 },
    { ...good, id: 'damaged', log, seenAt: good.seenAt + 1 },
    { id: 'scrap', profileId: good.profileId },
  ]);
  const before = await app.stored('games');
  for (const [id, words] of [
    ['newer', 'a newer version of Adoube'],
    ['damaged', 'is damaged'],
    ['nothing', 'no such game'],
  ]) {
    await page.goto(`/play?game=${id}`);
    await expect(page.getByRole('main')).toContainText(words);
  }
  await page.goto('/');
  await expect(
    page.getByRole('link', { name: 'Carry on playing' }),
  ).toHaveAttribute('href', `/play?game=${good.id}`);
  expect(await app.stored('games')).toEqual(before);
});

test("a newer release's database is refused by name", async ({ page }) => {
  await page.goto('/icon.svg');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('adoube', 99).onsuccess = () => resolve(true);
      }),
  );
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('a newer version');
});

test('a game stored in format 1 opens whole', async ({ app, page }) => {
  const sample = new URL('./samples/game-v1.json', import.meta.url);
  const record = JSON.parse(readFileSync(sample, 'utf8'));
  await app.start();
  await app.store('games', [record]);
  await page.goto(`/play?game=${record.id}`);
  await expect(app.moves).toHaveText(['e4', 'e5']);
  await expect(app.card).toContainText('White resigned, so Black wins');
});

test('a double click adds one learner', async ({ app, page }) => {
  await page.goto('/learners');
  await app.button('Someone new').click();
  await page.getByLabel('Their name').fill('Bo');
  await app.button('Add').dblclick();
  await page.getByRole('link', { name: 'Change learner: Bo' }).waitFor();
  expect(await app.stored('profiles')).toHaveLength(2);
});

test('a removed learner’s other tab writes no more', async ({
  app,
  page,
  context,
}) => {
  // It does not hear of the removal, as a sleeping tab would not.
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await app.start('A friend');
  const other = await context.newPage();
  await appOn(other).addLearner('Bo');
  await other.getByRole('link', { name: 'Change learner: Bo' }).click();
  await other.getByText('Remove a learner').click();
  await appOn(other).button('Remove Me').click();
  await appOn(other).button('Remove for good').click();
  await expect.poll(() => app.stored('profiles')).toHaveLength(1);
  await app.type('e4');
  await page.getByRole('link', { name: 'Change learner: Bo' }).waitFor();
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage)))
    .toEqual(['adoube-learner-1']);
  expect(await app.stored('games')).toEqual([]);
});
