import { findTestChromium } from '../../scripts/chromium.js';
import { lessonOf } from '../../src/course/course.ts';
import { PHONE } from '../app.ts';
import { expect, playOn, test } from '../club.ts';
import { learnerOn } from '../learner.ts';

const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };

// Plain HTTP under any name but localhost is no secure context, as on a LAN.
test.use({
  hostname: 'classroom.test',
  launchOptions: {
    executablePath: findTestChromium(),
    args: [
      '--disable-audio-output',
      '--host-resolver-rules=MAP classroom.test 127.0.0.1',
    ],
  },
});

test('a teacher runs a class over plain HTTP', async ({ club, device }) => {
  const teacher = await device();
  const { page, press } = teacher;
  const tab = (name) =>
    page.getByRole('navigation', { name: 'Class' }).getByText(name).click();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  const codes =
    await test.step('the class, its cards and a lesson', async () => {
      await teacher.join('Teacher');
      await page.getByText('Make a class').click();
      await page.getByLabel('Name of the class').fill('Year 4');
      await page.getByLabel('Teacher key').fill(club.teacherKey);
      await press('Make the class');
      await page.getByLabel('Names, one on each line').fill('Ada\nBen');
      await press('Add 2');
      const cards = page.getByRole('listitem').filter({ hasText: 'Scan' });
      await expect(cards).toContainText(Array(2).fill(`${club.url}club`));
      const shown = await cards.locator('code').allTextContents();
      await press('Put the cards away');
      await press('Yes, put them away');
      await tab('Homework');
      await teacher.setLesson('The rook');
      return shown;
    });

  const tablet = await device('/learn/rook', TABLET);
  const set = tablet.page.getByRole('link', { name: /The rook/ });
  await test.step('two share a tablet, each with their own work', async () => {
    const { solve } = learnerOn(tablet, tablet.page, 'tap');
    for (const step of lessonOf('rook').steps) await solve(step);
    await tablet.press('All lessons');
    await tablet.press(/^Club$/);
    await tablet.signIn(codes[0]);
    await expect(tablet.page.getByText('Was it you?')).toBeVisible();
    await tablet.expectAccessibleInBothThemes();
    await tablet.press('Yes, they are mine');
    await expect(set).toContainText('✓ Done');
    await tablet.press('Sign out');
    await expect(tablet.page.getByText('Nobody is signed in')).toBeVisible();
    await tablet.signIn(codes[1]);
    await expect(tablet.page.getByText('You are Ben.')).toBeVisible();
    await expect(set).toContainText('Not done');
  });

  await test.step('a round, and its review', async () => {
    const phone = await device(`/club/card#${codes[0]}`, PHONE);
    await phone.page.getByText('✓ Done').waitFor();
    await tab('Ladder');
    await press('Pair 2 pupils');
    const first = page.getByRole('region', { name: 'Round 1,' }).locator('bdi');
    const isAdaWhite = (await first.first().textContent()) === 'Ada';
    const [white, black] = isAdaWhite ? [phone, tablet] : [tablet, phone];
    await playOn([white, black], 'f3 e5 g4 Qh4');
    await white.press('Review the game');
    await expect(white.page.getByRole('main')).toContainText(
      /Review: the big moment.*2\. g4/,
    );
  });

  await test.step('progress, and the export', async () => {
    await tab('Progress');
    await expect(page.getByText('The rook: finished by 1 of 2')).toBeVisible();
    await tab('Ladder');
    await press('Standings');
    expect(await teacher.download('Games as PGN')).toMatch(/Qh4#.*\s0-1/s);
    expect(await teacher.download('Results as CSV')).toMatch(
      /Ada.*Ben|Ben.*Ada/,
    );
  });
});
