import { readFileSync } from 'node:fs';
import { appOn, expect, PHONE, test } from './app.ts';

const game = (white, moves = '1. e4 e5 1-0', more = '') =>
  `[White "${white}"]\n[Black "Bo"]\n${more}\n${moves}\n\n`;

const MIXED = [
  game('Ann'),
  game('Cy', '1. e4 e5 2. Nf3 Nc6 3. Ke3 0-1'),
  game('Di', '1. e4 1-0', '[Variant "Atomic"]\n'),
  game('Ed', '1. d4 Sf6 1/2-1/2'),
].join('');

test.describe('on a phone', () => {
  test.use(PHONE);
  test('an import says what it skipped and why, and adds nothing twice', async ({
    app,
    page,
  }) => {
    await app.paste(MIXED);
    const report = page.getByRole('region', { name: 'Import of' });
    await expect(report).toContainText('Added 3 games. Skipped 1 game.');
    await expect(report).toContainText(
      /Game 2 \(Cy – Bo\) is kept with 2 moves.*Line 9, column 24.*king/,
    );
    await expect(report).toContainText(
      /Game 3 \(Di – Bo\) was skipped.*"Atomic"/,
    );
    await expect(app.rows).toContainText(['Ann', 'Cy', 'Ed']);
    await app.expectAccessible();
    await app.upload(
      'Choose a file',
      `\ufeff${MIXED.replaceAll('\n', '\r\n')}`,
    );
    await expect(report).toContainText('3 games were already here');
    await expect(app.rows).toHaveCount(3);
  });
});

test('a dropped file is imported, and one that is not text refused', async ({
  app,
  page,
}) => {
  await page.goto('/games');
  await page.getByText('No games yet').waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(5000)], 'games.cbh'));
    transfer.items.add(new File([text], 'club.pgn'));
    return transfer;
  }, game('Ann'));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(app.rows).toHaveCount(1);
  await expect(page.getByText(/not a text file/)).toBeVisible();
});

test('a code page is named, and the file can be read again in another', async ({
  app,
  page,
}) => {
  await page.goto('/games');
  await app.button('Import games').click();
  await app.upload(
    'Choose a file',
    Buffer.from(game('Réti') + game('Ann'), 'latin1'),
  );
  await expect(app.rows).toContainText(['Réti', 'Ann']);
  await expect(page.getByText('It was read as Western')).toBeVisible();
  for (const [encoding, name] of [
    ['windows-1251', 'Rйti'],
    ['windows-1252', 'Réti'],
  ]) {
    await page.getByLabel('Encoding').selectOption(encoding);
    await app.button('Read it again').click();
    await expect(app.rows).toHaveText([new RegExp(`^${name}`), /^Ann/]);
  }
  await app.upload(
    'Choose a file',
    Buffer.from(`\ufeff${game('Таль')}`, 'utf16le'),
  );
  await expect(app.rows.first()).toContainText('Таль');
});

test('a second reading that succeeds ends the news of a failure', async ({
  app,
  page,
  context,
}) => {
  await page.goto('/games');
  await app.button('Import games').click();
  await app.upload('Choose a file', Buffer.from(game('Réti'), 'latin1'));
  await expect(app.rows).toHaveCount(1);
  await context.route('**/assets/main-*.js', (route) => route.abort());
  await app.button('Read it again').click();
  await expect(page.getByText('did not load')).toBeVisible();
  await context.unrouteAll();
  await app.button('Read it again').click();
  await expect(app.rows).toHaveText([/^Réti/]);
  await expect(page.getByText('did not load')).toBeHidden();
});

test('a played game is resumed, exported with its clocks, and not imported again', async ({
  app,
  page,
}) => {
  await app.start('A friend', '15 + 10');
  await app.type('f3 e5');
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(app.rows.getByRole('link')).toHaveText([/Unfinished.*Resume/]);
  await app.rows.getByRole('link').click();
  await app.type('g4 Qh4');
  await page.getByRole('link', { name: 'Games' }).click();
  const pgn = await app.download(/^Export You/);
  expect(pgn).toMatch(
    /TimeControl "900\+10".*1\. f3 \{ \[%clk 0:15:\d\d.*Checkmate! Black wins.*0-1/s,
  );
  await app.paste(pgn);
  await expect(page.getByText('1 game was already here')).toBeVisible();
  await page.getByRole('link', { name: /Black won.*Replay/ }).click();
  await expect(app.moves).toHaveCount(4);
});

test('Undo brings back all that was deleted since the notice was closed', async ({
  app,
  page,
}) => {
  await app.paste(game('Ann') + game('Cy') + game('Di'));
  await app.button('Delete Cy – Bo').click();
  await app.button('Close').click();
  await app.button('Delete Ann – Bo').click();
  await expect(app.button('Undo')).toBeFocused();
  await app.button('Delete Di – Bo').click();
  await expect(page.getByText('Deleted 2 games.')).toBeVisible();
  await app.button('Undo').click();
  await expect(app.rows).toHaveText([/^Ann/, /^Di/]);
  await page.reload();
  await expect(app.rows).toHaveText([/^Ann/, /^Di/]);
});

test('ten thousand games are imported, searched and exported', async ({
  app,
  page,
}) => {
  const games = Array.from({ length: 10_000 }, (_, i) =>
    game(`Player ${i}`, i % 2 ? '1. e4 1-0' : '1. d4 0-1'),
  );
  await page.goto('/games');
  await app.button('Import games').click();
  await app.upload('Choose a file', games.join(''));
  await expect(page.getByText('10,000 games', { exact: true })).toBeVisible({
    timeout: 90_000,
  });
  await expect(app.rows).toHaveCount(30);
  expect((await app.download('Export all')).match(/\[Event /g)).toHaveLength(
    10_000,
  );
  await page.getByRole('searchbox').fill('player 987');
  await app.button('Filters').click();
  await page.getByLabel('Result').selectOption('Black won');
  await expect(app.rows).toContainText(
    [9870, 9872, 9874, 9876, 9878].map(String),
  );
  await expect(app.rows).toHaveCount(5);
});

async function everything(app) {
  const stores = ['games', 'trees', 'progress'].map(app.stored);
  return (await Promise.all(stores)).map((all) =>
    all.map(({ profileId: _, ...rest }) => rest),
  );
}

async function makeBackup(app, page) {
  await app.start('A friend');
  await app.type('e4');
  await app.settings((it) =>
    it.getByRole('checkbox', { name: 'Sound' }).uncheck(),
  );
  const [{ id: profileId }] = await app.stored('profiles');
  await app.store('progress', [
    {
      version: 1,
      id: 's',
      profileId,
      step: 'first-game',
      result: 'solved',
      at: 5,
    },
  ]);
  await app.store('games', [{ version: 1, id: 'broken', profileId }]);
  await app.paste(game('Ann'));
  await expect(page.getByText('You have not made a backup')).toBeVisible();
  const backup = await app.download('Make a backup');
  await expect(page.getByText(/^Last backup: /)).toBeVisible();
  return backup;
}

test('a backup restores everything elsewhere, and a second time nothing', async ({
  app,
  page,
  browser,
}) => {
  const backup = await makeBackup(app, page);
  const [games, ...rest] = await everything(app);
  const other = await browser.newPage();
  const there = appOn(other);
  await other.goto('/games');
  await there.upload('Restore a backup', backup);
  await expect(
    other.getByText(/Restored 2 games and 1 lesson step.*1 record/),
  ).toBeVisible();
  await expect(there.rows).toHaveText([/^Ann/, /^You/]);
  const restored = await everything(there);
  expect(restored).toEqual([
    games.filter(({ id }) => id !== 'broken'),
    ...rest,
  ]);
  expect((await there.stored('profiles'))[0].settings.sound).toBe(false);
  await there.upload('Restore a backup', backup);
  await expect(other.getByText(/were already here/)).toBeVisible();
  expect(await everything(there)).toEqual(restored);
  await other.close();
});

test('a faulty backup is refused whole, with its cause', async ({
  app,
  page,
}) => {
  const backup = readFileSync('e2e/samples/backup-v1.json', 'utf8');
  await page.goto('/games');
  for (const [text, cause] of [
    [backup.slice(0, -40), /end is missing/],
    [backup.replace('"e2e4"', '"e2e5"'), /Played game 1 in it is damaged/],
    [backup.replace('1. d4', '1. d5'), /annotated game 1 in it is damaged/],
    [backup.replace('"version": 1', '"version": 99'), /newer version/],
    [game('Ann'), /not a backup/],
  ]) {
    await app.upload('Restore a backup', text);
    await expect(page.getByText(/^Nothing was restored/)).toHaveText(cause);
    expect(await everything(app)).toEqual([[], [], []]);
  }
  await app.upload('Restore a backup', backup);
  await expect(
    page.getByText('Restored 2 games and 1 lesson step.'),
  ).toBeVisible();
});

test('a database in layout 1 opens whole', async ({ app, page }) => {
  const record = JSON.parse(readFileSync('e2e/samples/game-v1.json', 'utf8'));
  await page.goto('/licences.txt');
  await page.evaluate(
    (record) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('adoube', 1);
        opening.onupgradeneeded = ({ target: { result } }) => {
          const make = (name) =>
            result.createObjectStore(name, { keyPath: 'id' });
          const settings = { dots: true, sound: true };
          make('profiles').put({ version: 1, id: record.profileId, settings });
          make('progress').createIndex('profileId', 'profileId');
          make('games')
            .createIndex('profileId', 'profileId')
            .objectStore.put(record);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    record,
  );
  await app.paste(game('Ann'));
  await expect(app.rows).toHaveCount(2);
  expect(await app.stored('games')).toEqual([record]);
});

test('mended text replaces the game that broke off', async ({ app, page }) => {
  await app.paste('1. e4 e5 2. Ke3 Nc6 1-0');
  await expect(app.rows).toHaveText([/^e4 e5No result/]);
  await page.getByRole('textbox').fill('1. e4 e5 2. Ke2 Nc6 1-0');
  await app.button('Import this text').click();
  await expect(app.rows).toHaveText([/^e4 e5 Ke2 Nc6White won/]);
  await expect(page.getByText('Game 1 replaces “e4 e5”')).toBeVisible();
});
