import { Visitor } from '../src/server/test/visitor.ts';
import { yearOfWork } from '../tools/year-of-work.ts';
import { expectPages } from './app.ts';
import { classIn, expect, test } from './club.ts';

const LONGEST = 'W'.repeat(24);
const LINE = '<b>Well</b> done & thank you';

test('Progress is live, and prints a report and a certificate for each pupil', async ({
  club,
  device,
}) => {
  const made = await classIn(club, ['Ada', 'Ben', LONGEST]);
  const teacher = await device(`/club/card#${made.teacher.code}`);
  const { page, press } = teacher;
  const pages = page.getByRole('article');
  await page.getByRole('link', { name: 'Year 4' }).waitFor();
  await page.goto(`${made.path}/progress`);
  const last = page.getByRole('row').last();
  await expect(last).toContainText('No work yet');

  // The whole course, so every badge, and the fullest page.
  const work = yearOfWork(3, { steps: 2500, puzzles: 9, games: 3 }, Date.now());
  const pupil = await new Visitor(club.url).signIn(made.cards[2].code);
  while (work.length > 0)
    await pupil.call('push', { records: work.splice(0, 500) });
  await expect(last).toContainText(/Worked today.*19 badges.*3 games/);

  await press('Reports to send home');
  await page.getByLabel('Your line for Ada').fill(LINE);
  await page.getByLabel(`Your line for ${LONGEST}`).fill('W'.repeat(300));
  await page.reload();
  await expect(page.getByLabel('Your line for Ada')).toHaveValue(LINE);
  await expect(pages.first()).not.toContainText('Ben');
  await teacher.expectAccessibleInBothThemes();
  await expectPages(page, 3);
  await page.emulateMedia({ media: 'print' });
  await expect(
    pages.first().getByRole('paragraph').filter({ hasText: LINE }),
  ).toBeVisible();
  const spilt = (all) => all.map((it) => it.scrollHeight - it.clientHeight);
  expect(await pages.evaluateAll(spilt)).toEqual([0, 0, 0]);
  await page.emulateMedia({ media: null });

  await press('Back to Progress');
  await press('Certificates');
  await expect(pages).toContainText([
    /Chess Explorer.*Ada/,
    /Chess Explorer.*Ben/,
    /Ending Expert/,
  ]);
  await expectPages(page, 3);
  await page.getByLabel('Badge').selectOption('pieces');
  await expect(pages).toHaveText([/Piece Mover.*WWW/]);
  await teacher.expectAccessible();
});
