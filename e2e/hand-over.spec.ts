// One tablet, and the pupils who pass it on.
import { classIn, expect, test } from './club.ts';

function tabletOn(device) {
  const { page } = device;
  return {
    ...device,
    is: (name, tab = page) =>
      tab.getByRole('link', { name: `Change learner: ${name}` }).waitFor(),
    scan: ({ code }) => page.goto(`/club/card#${code}`),
    async workAt(lesson) {
      const { length } = await device.stored('progress');
      await page.goto(`/learn/${lesson}`);
      await device.press('Skip');
      await expect
        .poll(() => device.stored('progress'))
        .toHaveLength(length + 1);
    },
  };
}

/** The lessons that the club holds work at, for each pupil. */
async function lessonsIn({ teacher, cards }) {
  const lessonsOf = async ({ id: pupilId }) =>
    (await teacher.call('pupilWork', { pupilId })).records
      .map(({ body }) => JSON.parse(body).step.split('/')[0])
      .sort();
  return Promise.all(cards.map(lessonsOf));
}

test('a tablet is handed on without the club, and each is credited later', async ({
  club,
  device,
}) => {
  const school = await classIn(club, ['Amy', 'Ben']);
  const { teacher, classId, cards } = school;
  const tablet = tabletOn(await device(`/club/card#${cards[0].code}`));
  const { page, press } = tablet;
  await tablet.is('Amy');
  const other = await page.context().newPage();
  await other.goto('/games');
  await page.context().route('**/api/**', (route) => route.abort());
  await tablet.workAt('rook');

  await tablet.scan(cards[1]);
  await expect(page.getByText('Your card is noted')).toBeVisible();
  await expect(other.getByRole('banner')).not.toContainText('Amy');
  await other.close();
  await tablet.workAt('bishop');
  await page.goto('/club');
  await press('Sign out');
  await tablet.is('Guest');
  await tablet.workAt('queen');
  await page.goto('/learners');
  await press('Amy Year 4');
  await expect(page.getByRole('dialog')).toContainText('Their card opens it');
  await tablet.expectAccessibleInBothThemes();

  await page.context().unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect.poll(() => lessonsIn(school)).toEqual([['rook'], ['bishop']]);
  await expect
    .poll(async () => (await teacher.call('classroom', { classId })).pupils)
    .toMatchObject([{ isSignedIn: false }, { isSignedIn: false }]);
});

test('a card left halfway in a hidden tab signs nobody out later', async ({
  club,
  device,
}) => {
  const { cards } = await classIn(club, ['Amy', 'Ben', 'Cy']);
  const tablet = tabletOn(await device(`/club/card#${cards[0].code}`));
  await tablet.is('Amy');
  const left = await tablet.page.context().newPage();
  await left.addInitScript(() =>
    Object.defineProperty(document, 'hidden', {
      get: () => !sessionStorage.isShown,
    }),
  );
  await left.goto(`/club/card#${cards[1].code}`);
  await tablet.is('Guest');
  await tablet.scan(cards[2]);
  await tablet.is('Cy');
  await left.evaluate(() => sessionStorage.setItem('isShown', '1'));
  await expect(left.getByText('You are Cy')).toBeVisible();
});

test('a pupil asks to go, and a namesake gets nothing of theirs', async ({
  club,
  device,
}) => {
  const first = await classIn(club, ['Ben']);
  const second = await classIn(club, ['Ben'], 'Year 5');
  const tablet = tabletOn(await device(`/club/card#${first.cards[0].code}`));
  const { page, press } = tablet;
  await tablet.is('Ben');
  await tablet.workAt('rook');
  await page.goto('/club');
  await page.getByText('Your account').click();
  await press('Ask to delete my account');
  await press('Ask my teacher');

  const teacher = await device(`/club/card#${first.teacher.code}`);
  await teacher.press('See who');
  await teacher.press('Delete Ben');
  await teacher.expectAccessibleInBothThemes();
  await teacher.press('Delete for good');
  await expect(teacher.page.getByText('the account of Ben')).toBeVisible();

  await tablet.is('Guest');
  await tablet.signIn(second.cards[0].code);
  await tablet.is('Ben');
  await tablet.workAt('bishop');
  await page.goto('/learners');
  await expect(tablet.button('Ben Year 5')).toHaveAttribute(
    'aria-current',
    'true',
  );
  await expect(tablet.button('Ben Year 4')).toBeVisible();
  await expect.poll(() => lessonsIn(second)).toEqual([['bishop']]);
});
