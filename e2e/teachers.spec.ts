import { classIn, expect, test } from './club.ts';

test('a class is shared, moves on a year, and is handed over', async ({
  club,
  device,
}) => {
  const { teacher, path } = await classIn(club, ['Ada', 'Ben', 'Cy']);
  const owner = await device();
  await owner.signIn(teacher.code);
  await owner.press('Year 4');
  await owner.press('Manage');
  await owner.press('Invite a teacher');
  const link = await owner.page.getByLabel('The link').inputValue();
  await owner.expectAccessibleInBothThemes();

  const colleague = await device(link);
  await colleague.join('Mr Lund');
  await colleague.press('Teach this class');
  await expect(
    colleague.page.getByRole('button', { name: 'Ada' }),
  ).toBeVisible();
  await expect(owner.page.getByLabel('The link')).toBeHidden();

  await owner.press('Hand over');
  await owner.press('Hand it over');
  await expect(owner.page.getByText('You teach this class.')).toBeVisible();
  await expect(owner.page.getByText('Delete this class')).toBeHidden();

  await colleague.press('Manage');
  await colleague.page.getByText('Move pupils to next year').click();
  await colleague.page.getByLabel('Name of the class').fill('Year 5');
  await colleague.page.getByLabel('Teacher key').fill(club.teacherKey);
  await colleague.press('Make the class');
  await colleague.page.getByLabel('Cy').uncheck();
  await colleague.press('Move 2 pupils');
  await colleague.press('Move them');
  await expect(colleague.heading).toHaveText('Year 5');
  await expect(
    colleague.page.getByRole('button', { name: /Ada|Ben|Cy/ }),
  ).toHaveCount(2);

  await colleague.page.goto(`${path}/manage`);
  await colleague.press('Remove');
  await colleague.press('Remove this teacher');
  await expect(owner.heading).toHaveText('This class cannot be opened');
});
