import { MINUTE, PLAIN, Visitor } from '../src/server/test/visitor.ts';
import { PHONE } from './app.ts';
import { classIn, expect, test } from './club.ts';

test('a pupil in a lesson is called to their game, and then to a rematch', async ({
  club,
  device,
}) => {
  const { teacher, classId, cards } = await classIn(club, ['Ada', 'Ben']);
  const ben = await new Visitor(club.url).signIn(cards[1].code);
  const ada = await device(`/club/card#${cards[0].code}`, PHONE);
  const { page } = ada;
  const summons = page.getByRole('complementary', { name: 'Your club game' });
  const board = page.getByRole('grid');
  async function toLesson() {
    await ada.follow('/learn/forks');
    await page.locator('[data-board=alone] [role=grid]').waitFor();
  }
  await page.getByText('You are Ada').waitFor();
  await toLesson();
  await page.evaluate(() => document.fonts.ready);
  const before = await board.boundingBox();

  await teacher.call('startRound', {
    ...{ classId, present: cards.map(({ id }) => id), isOnScreens: true },
    terms: { ...PLAIN, timeControl: MINUTE },
  });
  await expect(summons.getByRole('alert')).toContainText('Ben has begun');
  expect(await board.boundingBox()).toEqual(before);
  expect((await summons.boundingBox()).y).toBeGreaterThan(
    before.y + before.height,
  );
  await ada.expectAccessibleInBothThemes();
  await ada.press('Go to your board');
  await expect(ada.heading).toHaveText('You against Ben');
  await expect(summons).toBeHidden();
  await toLesson();
  await expect(summons).toContainText('is still on');

  const bens = await ben.open((await ben.call('summons')).games[0].id);
  await bens.do('resign');
  await expect(summons).toBeHidden();
  await bens.do('rematch');
  await ada.press('No, thanks');
  await expect(summons).toBeHidden();
  await ada.follow('/learn');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('dialog').waitFor();
  await bens.do('rematch');
  await ada.press('Yes, play');
  await expect(ada.heading).toHaveText('You against Ben');
  await expect(page.getByRole('dialog')).toBeHidden();
});
