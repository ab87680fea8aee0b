import { randomUUID } from 'node:crypto';
import { bergerRound } from '../src/club/tournament/berger.ts';
import { SETTINGS } from '../src/club/tournament/test/sample.ts';
import { classIn, expect, test } from './club.ts';

/** Amy beats Ben, Ben beats Eli and Eli beats Amy. All three beat Zoe. */
const WINS = ['1 2', '2 3', '3 1', '1 4', '2 4', '3 4'];

async function circleIn(club) {
  const names = ['Amy', 'Ben', 'Eli', 'Zoe'];
  const { teacher, classId, cards } = await classIn(club, names);
  const { pupils } = await teacher.call('classroom', { classId });
  const tournamentId = randomUUID();
  const settings = { ...SETTINGS, system: 'all-play-all' };
  const change = (change) =>
    teacher.call('changeTournament', { tournamentId, change });
  const score = (round, pair, result) => {
    const [white, black] = pair.map((number) => pupils[number - 1].id);
    return change({ type: 'result', round, white, black, result });
  };
  await teacher.call('makeTournament', { classId, tournamentId, settings });
  await change({ type: 'enter', entrants: pupils.map(({ id }) => ({ id })) });
  for (const round of [1, 2, 3]) {
    await change({ type: 'pair', round });
    await change({ type: 'start', round });
    for (const pair of bergerRound(4, round))
      await score(round, pair, WINS.includes(pair.join(' ')) ? '1-0' : '0-1');
  }
  return { path: `/club/tournament/${tournamentId}`, cards, score };
}

test('a pupil asks why, and the answer follows a correction', async ({
  club,
  device,
}) => {
  const { path, cards, score } = await circleIn(club);
  const eli = await device();
  const { page } = eli;
  await eli.signIn(cards[2].code);
  await page.locator(`a[href$="${path}"]`).first().click();
  const ask = page.getByRole('row', { name: 'Eli (you)' }).getByRole('button');
  const why = page.getByRole('dialog');

  await ask.press('Enter');
  await expect(why).toHaveAccessibleName('Why do Ben and Eli share a place?');
  await why.getByLabel('Compare Eli with').selectOption('Amy');
  await why.getByText('Direct encounter: no decision').click();
  await expect(why).toContainText('not enough that Eli beat Amy');
  await expect(why).toContainText('edition of 1 March 2026');
  await eli.expectAccessibleInBothThemes();

  await score(3, [2, 4], '1/2-1/2');
  await expect(why).toHaveAccessibleName('Why is Eli above Amy?');
  await expect(why).toContainText('Eli won the game between them.');
  await page.keyboard.press('Escape');
  await expect(ask).toBeFocused();
});
