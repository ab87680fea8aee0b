// A club of the test's own, and the people who come to it.
import { test as base } from '@playwright/test';
import { startClubProcess } from '../scripts/club-process.js';
import {
  findPostgres,
  freePort,
  NO_POSTGRES,
  startPostgres,
} from '../scripts/postgres.js';
import { Visitor } from '../src/server/test/visitor.ts';
import { appOn, expect, troublesOn } from './app.ts';

function memberOn(page) {
  const app = appOn(page);
  const press = (name) =>
    page
      .getByRole('button', { name })
      .or(page.getByRole('link', { name }))
      .first()
      .click();
  return {
    ...app,
    page,
    press,
    heading: page.getByRole('heading', { level: 1 }),
    /** Gives the recovery code. */
    async join(name) {
      await page.getByLabel('Pick a name').fill(name);
      await press('Join');
      const code = await page.getByText(/^\w{4}-\w{4}-\w{4}$/).textContent();
      await press('I have written it down');
      return code;
    },
    async signIn(code) {
      await page.getByLabel('The code on your class card').fill(code);
      await press('Sign in');
    },
    /** On the Homework tab: for the whole class, and with no date. */
    async setLesson(label) {
      await press('Set homework');
      await page.getByRole('radio', { name: 'A lesson or test' }).check();
      await page.getByLabel('Which lesson or test').selectOption({ label });
      await page.getByRole('radio', { name: 'No date' }).check();
      await press('Set it');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    },
    /** Gives the link. */
    async invite(...options) {
      await press('Invite a friend');
      await page.getByText('Change the clock').click();
      for (const option of ['White', ...options])
        await page.locator('label', { hasText: option }).first().click();
      await press('Make the invitation');
      return page.getByLabel('Or send them this link').inputValue();
    },
  };
}

/** A teacher and their class, made by calls. `cards` has each pupil's code. */
export async function classIn(
  { url, teacherKey: key },
  names,
  name = 'Year 4',
) {
  const teacher = await new Visitor(url).join('Ms Okafor');
  const { classId } = await teacher.call('makeClass', { key, name });
  const { cards } = await teacher.call('addPupils', { classId, names });
  return { teacher, classId, cards, path: `/club/class/${classId}` };
}

/** Types the moves in turn, each once the one before it has arrived. */
export async function playOn(players, moves) {
  const played = await players[0].moves.count();
  for (const [i, move] of moves.split(' ').entries()) {
    await players[(played + i) % 2].type(move);
    for (const it of players)
      await expect(it.moves).toHaveCount(played + i + 1);
  }
}

async function publishedAs(hostname) {
  const port = await freePort();
  const url = `http://${hostname}:${port}/`;
  return { url, options: { port, args: ['--public-url', url] } };
}

export const test = base.extend({
  store: ['SQLite', { option: true }],
  /** What the devices call the club, if not by its address. */
  hostname: ['', { option: true }],

  club: async ({ store, hostname }, use, info) => {
    test.skip(store === 'PostgreSQL' && !findPostgres(), NO_POSTGRES);
    const cluster = store === 'PostgreSQL' && (await startPostgres());
    const place = cluster
      ? { url: await cluster.freshDatabase() }
      : { folder: info.outputPath('club') };
    const named = hostname && (await publishedAs(hostname));
    let server = await startClubProcess({ ...place, ...named?.options });
    const { port, teacherKey } = server;
    const url = named?.url ?? server.url;
    await use({
      ...{ url, teacherKey },
      kill: () => server.kill(),
      async restart() {
        server = await startClubProcess({ ...place, port });
      },
    });
    await server.kill();
    if (cluster) cluster.stop();
  },

  /** Opens a path on a device of its own. */
  device: async ({ browser, club }, use) => {
    const [contexts, troubles] = [[], []];
    await use(async (path = '/club', options = {}) => {
      const context = await browser.newContext({
        baseURL: club.url,
        ...options,
      });
      const page = await context.newPage();
      contexts.push(context);
      troubles.push(troublesOn(page));
      await page.goto(path);
      return memberOn(page);
    });
    for (const context of contexts) await context.close();
    expect(troubles.flat()).toEqual([]);
  },
});

export { expect };
