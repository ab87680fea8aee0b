import { lessonOf } from '../src/course/course.ts';
import { PHONE } from './app.ts';
import { expect, playOn, test } from './club.ts';
import { learnerOn } from './learner.ts';

async function meet(device, ...options) {
  const ada = await device('/club', PHONE);
  await ada.join('Ada');
  const ben = await device(await ada.invite(...options));
  await ben.join('<b>Ben');
  await ben.press('Yes, let’s play');
  await Promise.all([ada.card.waitFor(), ben.card.waitFor()]);
  return [ada, ben];
}

for (const store of ['SQLite', 'PostgreSQL']) {
  test.describe(store, () => {
    test.use({ store });

    test('a whole game, through a restart', async ({ club, device }) => {
      const [ada, ben] = await meet(device, 'Rated game', '15 + 10');
      await expect(ada.heading).toHaveText('You against <b>Ben');
      await expect(
        ada.page.getByRole('button', { name: /Hint|Take back|What did/ }),
      ).toHaveCount(0);
      await playOn([ada, ben], 'e4 e5 Bc4');
      await ben.page.reload();
      await expect(ben.moves).toHaveCount(3);

      await club.kill();
      await expect(ada.page.getByRole('alert')).toContainText(
        'connection is lost',
      );
      await expect(ada.card).toContainText('this time will be given back');
      await ben.type('Nc6');
      await expect(ben.card).toContainText('Not sent yet');
      await expect(ada.moves).toHaveCount(3);
      if (store === 'SQLite') await ben.expectAccessibleInBothThemes();
      await club.restart();
      await expect(ada.moves).toHaveText(['e4', 'e5', 'Bc4', 'Nc6']);
      await expect(ada.card).toContainText(/gets \d+ seconds back/);

      await ada.type('Ke3');
      await expect(ada.card).toContainText('Article 3.8');
      await playOn([ada, ben], 'Qh5 Nf6 Qxf7');
      await expect(ada.card).toContainText('Checkmate! You win');
      await expect(
        ada.page.getByText(/rating went from 600 to [67]\d\d/),
      ).toBeVisible();
      await expect(
        ben.page.getByText(/rating went from 600 to [45]\d\d/),
      ).toBeVisible();

      if (store === 'SQLite') await ben.expectAccessibleInBothThemes();
      await ben.press('Review the game');
      await expect(ben.page).toHaveURL(/games\/review/);
      await expect(ben.page.getByRole('grid')).toBeVisible();
      await ada.page.goto('/games');
      await expect(ada.rows).toHaveText([/<b>Ben/]);
      const [{ attempts }] = await ada.stored('games');
      expect(attempts.map(({ tried }) => tried)).toEqual(['Ke3']);
    });
  });
}

test('a teaching game: takebacks, phrases, a spectator, a draw and a rematch', async ({
  device,
}) => {
  const [ada, ben] = await meet(device, 'Touch-move');
  await playOn([ada, ben], 'e4 e5 a3');
  await ada.press('Take back');
  await ben.expectAccessibleInBothThemes();
  await ben.press('No, it stands');
  await expect(ada.card).toContainText('said no');
  await ada.press('Take back');
  await ben.press('Yes, take it back');
  await expect(ada.moves).toHaveCount(2);

  await ada.tap('g1 g1');
  await ada.type('d4');
  await expect(ada.card).toContainText('Article 4.3');
  await playOn([ada, ben], 'Nf3');

  const cy = await device();
  await cy.join('Cy');
  await cy.page.getByText('Ada and').waitFor();
  await cy.expectAccessibleInBothThemes();
  await cy.press('Ada and <b>Ben');
  await expect(cy.moves).toHaveText(['e4', 'e5', 'Nf3']);
  await cy.expectAccessibleInBothThemes();

  await ben.page.getByText('Say something').click();
  await ben.press('Nice move!');
  await expect(ada.page.getByText('<b>Ben: Nice move!')).toBeVisible();
  await ben.expectAccessibleInBothThemes();
  await ada.press('Offer draw');
  await ben.press('Accept the draw');
  await expect(cy.card).toContainText(/draw/i);

  await ada.press('Rematch');
  await ben.press('No, thanks');
  await expect(ada.card).toContainText('Ben said no thanks');
  await ada.press('Ask again');
  await ben.button('Yes, play').waitFor();
  await ada.button('Cancel').click();
  await expect(ben.button('Yes, play')).toBeHidden();
  await ada.button('Rematch').click();
  await ben.press('Ada wants a rematch');
  await expect(ada.card).toContainText('You play Black');
  await ben.press('Call it off');
  await expect(ada.heading).toHaveText('The game was called off');
  await ada.expectAccessibleInBothThemes();
});

test('two who ask for anyone meet', async ({ device }) => {
  const players = [await device(), await device()];
  for (const [i, player] of players.entries()) {
    await player.join(['Ada', 'Ben'][i]);
    await player.press('Play anyone');
    await player.press('Find someone');
  }
  await expect(players[0].heading).toHaveText('You against Ben');
  await expect(players[1].heading).toHaveText('You against Ada');
});

test('work follows its member, and nobody else on a shared tablet', async ({
  device,
}) => {
  const lesson = lessonOf('naming-squares');
  const home = await device(`/learn/${lesson.id}`);
  await learnerOn(home, home.page, 'click').solve(lesson.steps[0]);
  await home.page.goto('/club');
  const code = await home.join('Ada');
  await home.press('Yes, they are mine');
  await home.press('Sign out');
  await home.expectAccessibleInBothThemes();
  await home.press('Yes, sign out');
  await home.page.getByText('Nobody is signed in').waitFor();
  await home.signIn('0000-0000-0000');
  await expect(home.page.getByRole('alert')).toContainText('does not fit');

  const tablet = await device();
  await tablet.join('Ben');
  await tablet.page.goto(`/club/card#${code.toLowerCase()}`);
  await expect(tablet.page.getByText('You are Ada')).toBeVisible();
  await expect(tablet.page).toHaveURL(/\/club$/);
  const profiles = await tablet.stored('profiles');
  const { id } = profiles.find(({ name }) => name === 'Ada');
  await expect
    .poll(() => tablet.stored('progress'))
    .toEqual(
      (await home.stored('progress')).map((it) => ({ ...it, profileId: id })),
    );
  await tablet.page.goto('/games');
  const { token } = await tablet.page.evaluate(
    (key) => JSON.parse(localStorage[key]),
    `adoube-club-1:${id}`,
  );
  expect(await tablet.download('Make a backup')).not.toContain(token);

  await tablet.page.goto('/club');
  await tablet.page.getByText('Your account').click();
  await tablet.press('Delete my account');
  await tablet.page.getByLabel('To be sure').fill('Ada');
  await tablet.expectAccessibleInBothThemes();
  await tablet.button('Delete').click();
  await tablet.signIn(code);
  await expect(tablet.page.getByRole('alert')).toContainText('does not fit');
});

test("the club's screens pass axe, light and dark", async ({ device }) => {
  const ada = await device('/club', PHONE);
  const check = async (heading) => {
    await expect(ada.heading).toHaveText(heading);
    await ada.expectAccessibleInBothThemes();
  };
  await check('The club');
  await ada.page.getByLabel('Pick a name').fill('Ada');
  await ada.press('Join');
  await ada.page.getByText('Write this code down').waitFor();
  await ada.page.reload();
  await ada.press('I have written it down');
  await ada.page.getByText('Your account').click();
  await check('The club');
  await ada.press('Make a new recovery code');
  await check('A new recovery code');
  await ada.press('Make the new code');
  const code = ada.page.getByText(/^\w{4}-\w{4}-\w{4}$/);
  const shown = await code.textContent();
  await ada.page.reload();
  await expect(code).toHaveText(shown);
  await check('A new recovery code');
  await ada.press('I have written it down');
  await ada.press('Invite a friend');
  await ada.page.getByText('Change the clock').click();
  await check('Invite a friend');
  await ada.press('Make the invitation');
  const link = await ada.page.getByLabel('Or send them').inputValue();
  await check('Invite a friend');
  const ben = await device(link, PHONE);
  await ben.join('Ben');
  await expect(ben.heading).toHaveText('Ada invites you to play');
  await ben.expectAccessibleInBothThemes();
  await ada.page.goto('/club/anyone');
  await check('Play anyone');
  await ada.press('Find someone');
  await check('Play anyone');
  await ada.page.goto('/club/join#NOTACODE');
  await check('This invitation cannot be used');
  await ada.page.goto('/club/game/none');
  await check('This game cannot be opened');
});

test('a young learner reads nothing of ratings in the club', async ({
  device,
}) => {
  const { page, press, ...ada } = await device();
  await ada.join('Ada');
  await ada.settings((it) =>
    it.getByRole('checkbox', { name: /young/i }).check(),
  );
  const main = page.getByRole('main');
  for (const [button, words] of [
    ['Play anyone', 'as strong as you'],
    ['Find someone', 'Looking for someone'],
    ['Stop looking', 'as strong as you'],
    ['Back to the club', 'Time for a game'],
    ['Invite a friend', 'There is no clock'],
  ]) {
    await press(button);
    await expect(main).toContainText(words);
    expect(await main.textContent()).not.toMatch(/rated|rating/i);
  }
});

test('a deleted game leaves every device, and Undo brings it back to each', async ({
  device,
}) => {
  const home = await device();
  const code = await home.join('Ada');
  await home.start('A friend');
  await home.type('f3 e5 g4 Qh4');
  await home.follow('/learners');
  await home.page.getByText('Change your picture').click();
  await home.page.getByRole('radio', { name: 'Frog' }).click();
  const school = await device();
  await school.signIn(code);
  await expect(
    school.page
      .getByRole('link', { name: 'Change learner: Ada' })
      .locator('img'),
  ).toHaveAttribute('src', /frog/);
  await school.page.goto('/games');
  const schoolShows = (count) => expect(school.rows).toHaveCount(count);
  await schoolShows(1);
  await home.page.goto('/games');
  await home.press(/^Delete/);
  await schoolShows(0);
  await home.press('Undo');
  await schoolShows(1);
});

test('a change of side, and a dropped position, reach every device', async ({
  device,
}) => {
  const [home, school] = [await device(), await device()];
  await school.signIn(await home.join('Ada'));
  await school.page
    .getByRole('link', { name: /^Change learner: Ada/ })
    .waitFor();
  const schoolHas = (store, ...records) =>
    expect(async () => {
      await school.page.evaluate(() => dispatchEvent(new Event('focus')));
      expect(await school.stored(store)).toMatchObject(records);
    }).toPass({ intervals: [300] });
  const atPly = (ply) => ({ id: expect.stringMatching(`:${ply}$`) });

  await home.paste('1. e4 e5 2. Ba6 Nxa6 3. Nf3 Qh4 4. Nxh4 *');
  await home.press(/^Review/);
  await home.button('White').click();
  await schoolHas('mistakes', atPly(2));
  await home.page.reload();
  await home.press('No, I was Black');
  await schoolHas('mistakes', atPly(5));
  await home.press('No, I was White');
  await schoolHas('mistakes', atPly(2));

  const review = home.page.url();
  await home.page.clock.install({ time: Date.now() + 86_400_000 });
  await home.page.goto('/practice/mistakes');
  await home.press('Drop this position');
  await schoolHas('practice', { kind: 'drop' });
  await home.page.goto(`${review}&ply=2`);
  await home.page.getByText('You played bishop to a6').waitFor();
  for (const { page, card } of [home, school]) {
    await page.goto('/practice/mistakes');
    await expect(card).toContainText('Nothing here yet');
  }
});
