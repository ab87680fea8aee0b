import * as fs from 'node:fs';
import serveStatic from '@fastify/static';
import Fastify from 'fastify';
import { startClubProcess } from '../scripts/club-process.js';
import { appOn, expect, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

const READY = '✓ Ready offline';

/** A host that knows only files, with the app in a folder. */
async function hostFiles(root, isMissing = (_) => false) {
  const host = Fastify({ forceCloseConnections: true });
  host.addHook('onRequest', async ({ url }, reply) => {
    if (isMissing(url)) return reply.code(404).send();
  });
  await host.register(serveStatic, { root, prefix: '/school/chess/' });
  const origin = await host.listen({ host: '127.0.0.1', port: 0 });
  return { url: `${origin}/school/chess/`, stop: () => host.close() };
}

function copyOfApp(folder) {
  fs.cpSync('dist/web', folder, {
    recursive: true,
    filter: (it) => !/\.(gz|br)$/.test(it),
  });
  return folder;
}

/** Gives every script a new name, as a new release would, and deletes the old. */
function release(root, edition) {
  const scripts = fs
    .readdirSync(`${root}/assets`)
    .filter((it) => it.endsWith('.js'));
  const renamed = (text) =>
    text.replace(/[\w.-]+\.js\b/g, (name) =>
      scripts.includes(name) ? name.replace(/js$/, `${edition}.js`) : name,
    );
  for (const name of [
    'index.html',
    'service-worker.js',
    ...scripts.map((it) => `assets/${it}`),
  ]) {
    const text = renamed(fs.readFileSync(`${root}/${name}`, 'utf8'));
    fs.rmSync(`${root}/${name}`);
    fs.writeFileSync(
      `${root}/${renamed(name)}`,
      text.replace(/("revision":")/g, `$1${edition}x`),
    );
  }
}

/** Chromium lets a new worker take over only while the old one is left idle. */
async function awaitUpdate() {
  const { serviceWorker } = navigator;
  const change = new Promise((resolve) =>
    serviceWorker.addEventListener('controllerchange', resolve),
  );
  const registration = await serviceWorker.ready;
  const asking = setInterval(() => registration.update(), 500);
  await change;
  clearInterval(asking);
}

const go = (page, name) =>
  page.getByRole('navigation').getByRole('link', { name }).click();
const editions = (page) =>
  page.evaluate(async () => (await caches.keys()).length);

test('after one visit, all but the club works with no server', async ({
  app,
  page,
}, info) => {
  const server = await startClubProcess({ folder: info.outputPath('club') });
  await page.goto(server.url);
  await expect(page.getByText(READY)).toBeVisible({ timeout: 60_000 });
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({
    display: 'standalone',
    start_url: './',
  });
  await server.kill();
  await session.send('Network.clearBrowserCache');
  const visit = (path) => page.goto(server.url + path);

  for (const path of [
    'learn/castling',
    'practice/puzzles/fork',
    'practice/endings/queen',
  ]) {
    await visit(path);
    await expect(page.getByRole('grid')).toBeVisible();
  }
  await visit('clock');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Chess clock',
  );
  await visit('club');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'The club cannot be reached',
  );

  for (const opponent of ['Pip', 'Stockfish']) {
    await visit('play?new');
    await app.choose(opponent);
    await app.button('Start the game').click();
    await app.type('e4');
    await expect(app.moves).toHaveCount(2);
  }
  await app.button('Resign').click();
  await app.button('Yes, resign').click();
  await page.getByRole('link', { name: 'Review the game' }).click();
  await expect
    .poll(() => app.stored('reviews'), { timeout: 60_000 })
    .toHaveLength(1);
});

test('it is not called ready while a file is missing', async ({
  app,
  page,
}, info) => {
  const host = await hostFiles(copyOfApp(info.outputPath('app')), (url) =>
    url.endsWith('.wasm'),
  );
  await page.goto(host.url);
  await app.settings((it) =>
    expect(it).toContainText('still needs the network', { timeout: 60_000 }),
  );
  await expect(page.getByText(READY)).toHaveCount(0);
  await host.stop();
});

test.describe('on a static host, under a sub-path', () => {
  test.use({ serviceWorkers: 'block' });

  test('routes survive a reload, and the club asks for a server', async ({
    app,
    page,
  }, info) => {
    const host = await hostFiles(copyOfApp(info.outputPath('app')));
    await page.goto(host.url);
    await go(page, 'Play');
    await app.choose('Stockfish');
    await app.button('Start the game').click();
    await app.type('e4');
    await expect(app.moves).toHaveCount(2);
    await page.reload();
    await expect(app.moves).toHaveCount(2);
    await go(page, 'Club');
    await expect(page).toHaveURL(`${host.url}#/club`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      'The club needs a server',
    );
    await page.goBack();
    await expect(app.moves).toHaveCount(2);
    await host.stop();
  });
});

test('an update leaves an open game its old files', async ({
  app,
  page,
  context,
}, info) => {
  const root = copyOfApp(info.outputPath('app'));
  const host = await hostFiles(root);
  await page.goto(host.url);
  await expect(page.getByText(READY)).toBeVisible({ timeout: 60_000 });
  await go(page, 'Play');
  await app.choose('A friend');
  await app.button('Start the game').click();
  await app.type('e4');

  const other = await context.newPage();
  await other.goto(host.url);
  await expect(other.getByText(READY)).toBeVisible();
  release(root, 2);
  await other.evaluate(awaitUpdate);
  await other.reload();
  await expect(other.locator('script[type=module]')).toHaveAttribute(
    'src',
    /\.2\.js$/,
  );
  await expect(other.getByText(READY)).toBeVisible();

  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await app.type('e5');
  await go(page, 'Games');
  await expect(app.rows).toHaveCount(1);
  expect(await editions(page)).toBe(2);

  await page.close();
  await other.goto(`${host.url}#/play`);
  await other.reload();
  await other.getByRole('link', { name: /^Your game is waiting/ }).click();
  await expect(appOn(other).moves).toHaveText(['e4', 'e5']);
  await expect.poll(() => editions(other)).toBe(1);
  await host.stop();
});

test('a page that the club no longer understands asks for a reload', async ({
  app,
  page,
  context,
}) => {
  await context.route(
    '**/api/club',
    (it) => it.fulfill({ json: { isOn: true, protocol: 99 } }),
    { times: 1 },
  );
  await page.goto('/club');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Adoube has been updated',
  );
  await app.button('Reload').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'The club is not open yet',
  );
});
