import { parsePgn } from 'adoube/rules';
import { parse } from 'csv-parse/sync';
import { lessonOf } from '../src/course/course.ts';
import { expectPages, PHONE } from './app.ts';
import { expect, playOn, test } from './club.ts';
import { learnerOn } from './learner.ts';

const ZOE = '<b>=Zoë';
const NAMES = [ZOE, 'Ada', 'Ben', 'Cy', 'Di'];

async function teacherOn(device, options?) {
  const teacher = await device('/club', options);
  const { page, press } = teacher;
  await teacher.join('Teacher');
  await page.getByText('Make a class').click();
  await page.getByLabel('Name of the class').fill('Year 4');
  const panel = (name) => page.getByRole('region', { name });
  const cards = page.getByRole('listitem').filter({ hasText: 'Scan' });
  return {
    ...teacher,
    ...{ panel, cards },
    alert: page.getByRole('alert'),
    row: (name) => page.getByRole('row').filter({ hasText: name }),
    tab: (name) =>
      page.getByRole('navigation', { name: 'Class' }).getByText(name).click(),
    result: (board, name) =>
      page
        .getByRole('group', { name: `Result on board ${board}` })
        .getByRole('button', { name })
        .first(),
    async makeClass(key) {
      await page.getByLabel('Teacher key').fill(key);
      await press('Make the class');
    },
    async add(names) {
      await page.getByLabel('Names, one on each line').fill(names.join('\n'));
      await press(/^Add \d/);
    },
    /** Gives their codes. */
    async putCardsAway() {
      await cards.first().waitFor();
      const codes = await cards.locator('code').allTextContents();
      await press('Put the cards away');
      await press('Yes, put them away');
      return codes;
    },
    /** White and Black of each board in the latest round; then the bye. */
    async paired(round) {
      const boards = panel(`Round ${round},`).getByRole('listitem');
      await boards.first().waitFor();
      return boards.locator('bdi').allTextContents();
    },
  };
}

/** With text at 200%, each tab's name is whole, on one line, in its own box. */
async function expectTabsApart(page) {
  const tabs = page.getByRole('navigation', { name: 'Class' });
  const fits = await tabs.getByRole('link').evaluateAll((links) => {
    const { style } = document.documentElement;
    style.fontSize = '200%';
    const fits = links.map((link) => {
      const name = new Range();
      name.selectNode(link.lastChild);
      const [line, ...more] = name.getClientRects();
      return more.length === 0 && line.width < link.offsetWidth;
    });
    style.fontSize = '';
    return fits;
  });
  expect(fits).toEqual(Array(8).fill(true));
}

test('a class plays a round on screens, and one on wooden boards', async ({
  club,
  device,
}) => {
  const teacher = await teacherOn(device);
  const { page, press, tab, result } = teacher;
  await teacher.makeClass(club.teacherKey);
  await teacher.add(NAMES);
  const codes = await teacher.putCardsAway();
  const pupils = {};
  for (const [i, name] of NAMES.entries()) {
    pupils[name] = await device(`/club/card#${codes[i]}`);
    await expect(pupils[name].page.getByText(`You are ${name}.`)).toBeVisible();
  }
  await expect(teacher.panel('5 pupils')).toContainText('5 signed in');

  await tab('Ladder');
  await page.getByText('Change the clock').click();
  await page.getByText('15 + 10').click();
  await teacher.expectAccessibleInBothThemes();
  await press('Pair 5 pupils');
  const seats = await teacher.paired(1);
  expect(seats.toSorted()).toEqual(NAMES);
  const [white, black, third, fourth, bye] = seats.map((it) => pupils[it]);
  await expect(bye.page.getByText('You sit this round out')).toBeVisible();

  await press('Watch all boards');
  const boards = page.getByRole('main').getByRole('listitem');
  await playOn([white, black], 'f3 e5');
  await playOn([third, fourth], 'e4');
  await expect(boards).toHaveText([/Move 2/, /Move 1/]);
  await expect(boards.first().locator('[data-square=f3]')).toHaveAttribute(
    'aria-label',
    /white pawn/,
  );
  await expect(boards.getByRole('timer')).toHaveCount(4);
  await teacher.expectAccessibleInBothThemes();
  await playOn([white, black], 'g4 Qh4');
  await expect(boards.first()).toContainText('Black won');
  await boards.last().click();
  await expect(teacher.moves).toHaveText(['e4']);
  await press('Back to the class');
  await expect(boards).toHaveCount(2);
  for (const it of [white, black, third, fourth]) await it.page.close();
  await expect(boards.last()).toContainText(`Away: ${seats[2]}`);

  await tab('Ladder');
  await expect(result(1, 'Black won')).toHaveAttribute('aria-pressed', 'true');
  await press('Next round');
  await expect(page.getByText('The clock: 15 minutes')).toBeVisible();
  await press('Pair 5 pupils');
  await expect(teacher.alert).toContainText('were still playing');
  await expect(teacher.panel('Still playing')).toContainText(seats[2]);
  await teacher.expectAccessibleInBothThemes();
  await press('Back to round 1');
  await result(2, 'Draw').click();
  await teacher.expectAccessibleInBothThemes();
  await press('Stop it: Draw');
  await expect(result(2, 'Draw')).toHaveAttribute('aria-pressed', 'true');
  await teacher.expectAccessibleInBothThemes();
  await press('Pairings');
  await expect(teacher.row(seats[0])).toHaveText(
    `1${seats[0]}${seats[1]}0–1Black won`,
  );
  await teacher.expectAccessibleInBothThemes();
  await expectPages(page, 1);
  await press('Back to the class');

  await press('Next round');
  await page.getByText('On wooden boards').click();
  await press('Nobody');
  for (const name of [seats[1], seats[4]])
    await page.getByRole('checkbox', { name }).check();
  await press('Pair 2 pupils');
  expect(await teacher.paired(2)).toEqual([seats[1], seats[4]]);
  const seat = bye.page.getByRole('region', { name: 'Year 4' });
  await expect(seat).toContainText(`You have Black against ${seats[1]}`);
  await result(1, 'Draw').click();
  await expect(seat).toContainText('You drew');
  await result(1, 'Draw').click();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(result(1, 'Draw')).toHaveAttribute('aria-pressed', 'true');
  await result(1, 'More').click();
  await press('Clear the result');
  await expect(seat).toContainText('You have Black');
  await result(1, 'White won').dblclick();
  await expect(seat).toContainText(`${seats[1]} won`);
  await result(1, 'Black won').click();
  await expect(seat).toContainText('You won');
  await seat.getByText('Everyone’s points').click();
  await expect(seat.getByRole('row').nth(1)).toContainText(`${seats[4]} (you)`);
  await bye.expectAccessibleInBothThemes();

  await press('Standings');
  for (const [i, points] of ['0', '1', '½', '½', '2'].entries())
    await expect(teacher.row(seats[i]).getByRole('cell').nth(1)).toHaveText(
      points,
    );
  await teacher.expectAccessibleInBothThemes();
  const results = parse(await teacher.download('Results as CSV'), { from: 2 });
  expect(results.map((row) => row.slice(4))).toEqual([
    [seats[0], seats[1], '0', '1'],
    [seats[2], seats[3], '0.5', '0.5'],
    [seats[4], '(bye)', '1', ''],
    [seats[1], seats[4], '0', '1'],
  ]);
  const pgn = await teacher.download('Games as PGN');
  expect(parsePgn(pgn).map(({ errors }) => errors)).toEqual([[], []]);
  expect(pgn).toContain('1. e4');
  expect(pgn).toMatch(/Qh4#.*\s0-1/s);
  expect(pgn).toContain(`[White "${seats[0]}"]`);

  await tab('Progress');
  await expect(teacher.row(seats[0])).toContainText('Being checkmated early');

  await tab('Ladder');
  await press('Delete round 2');
  await press('Delete the round');
  await expect(seat).toContainText('You sit this round out');
  await press('Standings');
  await page.getByText('A new term', { exact: true }).click();
  await press('Start a new term');
  await press('Start again');
  await expect(page.getByText('No round has been played')).toBeVisible();
});

test('a teacher with a phone keeps the roster, and sets a lesson', async ({
  club,
  device,
}) => {
  const teacher = await teacherOn(device, PHONE);
  const { page, press, tab, alert, cards } = teacher;
  await teacher.makeClass('0000');
  await expect(alert).toContainText('not the teacher key');
  await teacher.expectAccessibleInBothThemes();
  await teacher.makeClass(club.teacherKey.toLowerCase());
  for (const [name, title] of [
    ['Ladder', 'Pupils come first'],
    ['Tournaments', 'Run a tournament'],
    ['Boards', 'Nobody is playing'],
    ['Pupils', 'Add pupils'],
  ]) {
    await tab(name);
    await teacher.panel(title).waitFor();
    await teacher.expectAccessibleInBothThemes();
  }
  await teacher.add(['Sam', 'Sam']);
  await expect(alert).toContainText('Two pupils would be called Sam');
  await teacher.add([...NAMES, 'Eve', 'Fay', 'Sam K', 'Sam P']);

  await expect(cards).toHaveCount(9);
  await expect(cards.first()).toContainText(`${ZOE}Year 4`);
  await expect(cards.first()).toContainText(`${club.url}club`);
  await teacher.expectAccessibleInBothThemes();
  await expectPages(page, 2);
  const shown = await cards.locator('code').allTextContents();
  await press('Back to the class');
  // As version 1 kept them, and then as when the tab has been closed.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((it) => it.includes('cards'));
    sessionStorage.setItem('adoube-cards-1', localStorage.getItem(key));
    localStorage.removeItem(key);
  });
  await page.reload();
  await expect(page.getByText('9 new cards')).toBeVisible();
  await teacher.expectAccessibleInBothThemes();
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await press('Show the cards');
  expect(await teacher.putCardsAway()).toEqual(shown);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
    shown[0].replaceAll('-', ''),
  );

  await tab('Homework');
  for (const name of ['The rook', 'The bishop', 'The king'])
    await teacher.setLesson(name);
  await press('Change The bishop');
  await press('Take it off');
  await press('Yes, take it off');
  await expect(page.getByRole('link', { name: /finished/ })).toHaveText([
    /The rook The whole class · No date 0 of 9 finished/,
    /The king/,
  ]);
  await teacher.expectAccessibleInBothThemes();

  const zoe = await device();
  await zoe.signIn(shown[0]);
  const set = zoe.page
    .getByRole('region', { name: 'Year 4' })
    .getByRole('link');
  await expect(set).toHaveText([/The rook Not done/, /The king Not done/]);
  await zoe.expectAccessibleInBothThemes();
  await set.first().click();
  await zoe.press('Someone older');
  const learner = learnerOn(zoe, zoe.page, 'click');
  for (const step of lessonOf('rook').steps) await learner.solve(step);
  await zoe.press('All from your teacher');
  await zoe.press(/^Club$/);
  await expect(set.last()).toContainText('The rook ✓ Done');

  await tab('Progress');
  await expect(teacher.row(ZOE)).toContainText(/1 of \d+ lessons/);
  await expect(teacher.row(ZOE)).toContainText('1 of 2 finished');
  await expect(teacher.row('Sam P')).toContainText('0 of 2 finished');
  await expect(page.getByText('The rook: finished by 1 of 9')).toBeVisible();
  await teacher.expectAccessibleInBothThemes();

  await tab('Pupils');
  await teacher.expectAccessibleInBothThemes();
  await expectTabsApart(page);
  await press(ZOE);
  await teacher.expectAccessibleInBothThemes();
  await press(/^New card$/);
  await press('Make a new card');
  const [fresh] = await teacher.putCardsAway();
  await zoe.signIn(shown[0]);
  await expect(zoe.page.getByRole('alert')).toBeVisible();
  await zoe.signIn(fresh);
  await expect(set.last()).toContainText('The rook ✓ Done');

  await press(ZOE);
  await page.getByLabel('Name', { exact: true }).fill('ada');
  await press('Rename');
  await expect(alert).toContainText('Two pupils would be called ada');
  await page.getByLabel('Name', { exact: true }).fill('Zoë');
  await press(/^Rename$/);
  await expect(zoe.page.getByText('You are Zoë.')).toBeVisible();
  await press('Sam P');
  await press('Remove from the class');
  await press('Remove for good');
  await expect(teacher.panel('8 pupils')).not.toContainText('Sam P');

  const address = page.url();
  await zoe.page.goto(address);
  await expect(zoe.heading).toHaveText('This class cannot be opened');
  await teacher.tab('Manage');
  await page.getByText('Delete this class').click();
  await press('Delete the class');
  await press('Delete for good');
  await expect(page.getByText('Make a class')).toBeVisible();
  await expect(zoe.button('Sign in')).toBeVisible();
});
