import { classIn, expect, test } from './club.ts';

test('the grid shows two wrong tries, a hint and a skip as they happen', async ({
  club,
  device,
}) => {
  const { teacher, classId, cards, path } = await classIn(club, ['Amy', 'Ben']);
  await teacher.call('setHomework', {
    ...{
      classId,
      homeworkId: 'rook',
      material: { kind: 'lesson', id: 'rook' },
    },
    ...{ pupilIds: null, due: null, countsEarlier: true },
  });
  const [desk, amy] = [await device(), await device()];
  await desk.signIn(teacher.code);
  await desk.press('Year 4');
  await expect(desk.page).toHaveURL(path);
  await desk.press('Grid');
  const cell = desk.page
    .getByRole('row', { name: /^Amy/ })
    .getByRole('gridcell');
  await expect(cell.first()).toHaveAccessibleName('Not reached');

  await amy.signIn(cards[0].code);
  await amy.press('The rook');
  await amy.press('Someone older');
  await amy.type('d2b7');
  await amy.type('d2a8');
  await amy.press('Hint');
  await amy.press('Skip');
  await expect(cell.first()).toHaveAccessibleName(
    'Two wrong tries, a hint and a skip',
  );
  await desk.expectAccessibleInBothThemes();

  await cell.nth(1).focus();
  await desk.page.keyboard.press('ArrowLeft');
  await desk.page.keyboard.press('Enter');
  const tries = desk.page.getByRole('dialog', { name: 'Amy, exercise 1' });
  await expect(tries.getByRole('listitem')).toHaveText([
    /^Rook d2 to b7 Rooks move in straight lines/,
    /^Rook d2 to a8 Rooks move in straight lines/,
    'Took a hint',
    'Skipped it',
  ]);
  await expect(tries.locator('[data-arrow]')).toHaveCount(2);
  await desk.page.keyboard.press('Escape');
  await expect(cell.first()).toBeFocused();

  await desk.page.getByRole('gridcell', { name: 'd2–b7' }).click();
  await desk.press('Show on the projector');
  await expect(desk.page).toHaveURL(/teach\/show.*wrong=1%3Ad2b7/);
});
