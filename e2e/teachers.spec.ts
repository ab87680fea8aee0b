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

const STUDY = `[Event "Mates: Scholar's mate"]
[StudyName "Mates"]
[ChapterName "Scholar's mate"]
[FEN "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4"]
[SetUp "1"]

{ Mate in one. } 4. Qxf7# (4. Bxf7+ { The king steps away. }) *

[Event "Mates: The back rank"]
[StudyName "Mates"]
[ChapterName "The back rank"]
[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]
[SetUp "1"]

1. Ra8# *
`;

test('a teacher sets a PGN, and sees the wrong moves of two pupils on one tablet', async ({
  club,
  device,
}) => {
  const { teacher: account, cards } = await classIn(club, ['Amy', 'Ben']);
  const teacher = await device(`/club/card#${account.code}`);
  const { page, press } = teacher;
  await page.getByText('You are Ms Okafor').waitFor();
  await page.goto('/teach');
  await press('Import PGN');
  await page.locator('input[type=file]').setInputFiles({
    name: 'mates.pgn',
    mimeType: 'application/x-chess-pgn',
    buffer: Buffer.from(STUDY),
  });
  await press('Set as homework');
  await press('Set it');
  await press(/Mates.*0 of 2 finished/);
  const cellOf = (name) =>
    page
      .getByRole('row', { name: new RegExp(`^${name}`) })
      .getByRole('gridcell')
      .first();
  await expect(cellOf('Amy')).toHaveAccessibleName('Not reached');

  const tablet = await device(`/club/card#${cards[0].code}`, {
    viewport: { width: 820, height: 1180 },
  });
  await tablet.press(/^Mates/);
  await tablet.type('Qxe5+');
  await expect(tablet.card).toContainText('knight on c6');
  await tablet.press('Try again');
  await tablet.type('Qxf7#');
  await expect(tablet.card).toContainText('Solved');

  await tablet.page.goto(`/club/card#${cards[1].code}`);
  await tablet.page.getByText('You are Ben').waitFor();
  await tablet.press(/^Mates/);
  await tablet.type('Bxf7+');
  await expect(tablet.card).toContainText('The king steps away.');

  for (const [name, state, own, other] of [
    ['Amy', 'One wrong try, then solved', 'Qxe5+', 'Bxf7+'],
    ['Ben', 'One wrong try, not solved yet', 'Bxf7+', 'Qxe5+'],
  ]) {
    await expect(cellOf(name)).toHaveAccessibleName(state);
    await cellOf(name).click();
    const tries = page.getByRole('dialog', { name: `${name}, exercise 1` });
    await expect(tries).toContainText(own);
    await expect(tries).not.toContainText(other);
    await page.keyboard.press('Escape');
  }
});
