import { classIn, expect, test } from './club.ts';

test('a teacher asks the class, and goes through it with a clicker', async ({
  club,
  device,
}) => {
  const { teacher: member, cards } = await classIn(club, ['Amy', 'Ben']);
  const teacher = await device(`/club/card#${member.code}`);
  const amy = await device(`/club/card#${cards[0].code}`);
  for (const { page } of [teacher, amy]) await page.waitForURL('/club');
  await amy.follow('/learn/rook');
  const { page } = teacher;
  const words = page.getByRole('region', { name: 'The slide’s words' });
  const poll = amy.page.getByRole('dialog');
  const move = async (...squares) => {
    for (const it of squares) await poll.locator(`[data-square=${it}]`).click();
  };

  await teacher.follow('/teach/show/lesson/forks');
  await teacher.press('Ask the class');
  await move('d5', 'd6');
  await expect(poll).toContainText('cannot');
  await move('d5', 'f6');
  await expect(poll).toContainText('Your answer: Knight d5 to f6');
  await expect(page.getByText('1 of 2 answered')).toBeVisible();

  await page.keyboard.press('PageDown');
  await expect(words).toContainText('1 Knight d5 to f6');
  await expect(page.locator('[data-arrow=d5f6]')).toBeAttached();
  await teacher.expectAccessibleInBothThemes();
  await page.keyboard.press('PageDown');
  await expect(page.getByText('Ready for the answer?')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/Amy|to c7/);
  await expect(poll).not.toContainText('to c7');
  await page.keyboard.press('PageDown');
  await expect(words).toContainText('Knight d5 to c7');
  await expect(poll).toContainText('can take your knight on f6');

  await page.keyboard.press('End');
  await expect(poll).toBeHidden();
  await expect(amy.page).toHaveURL('/learn/rook');
  await page.reload();
  await expect(page.getByText(/^(\d) of \1$/)).toBeVisible();
});
