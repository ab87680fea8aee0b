import { SETTINGS } from '../src/club/tournament/test/sample.ts';
import { classIn, expect, test } from './club.ts';

test('a pupil follows their tournament, on a screen and then on wood', async ({
  club,
  device,
}) => {
  const { teacher, classId, cards } = await classIn(club, [
    'Amy',
    'Ben',
    'Cat',
  ]);
  const [amy, ben, cat] = cards.map(({ id }) => id);
  const tournamentId = 'cup';
  const settings = { ...SETTINGS, place: 'screens', swissRounds: 2 };
  const change = (type, rest) =>
    teacher.call('changeTournament', {
      tournamentId,
      change: { type, ...rest },
    });
  await teacher.call('makeTournament', { classId, tournamentId, settings });
  await change('enter', { entrants: cards });
  await change('pair', { round: 1 });

  const pupil = await device(`/club/card#${cards[0].code}`);
  const { page, press } = pupil;
  const main = page.getByRole('main');
  await expect(main).toContainText('It has not started yet.');
  await change('start', { round: 1 });
  await page.waitForURL(/club\/game/);
  await change('result', { round: 1, white: amy, black: ben, result: '1-0' });
  await press('Back to the tournament');
  await expect(main).toContainText('Round 1: you won against Ben.');
  await expect(page.getByRole('row', { name: 'Amy (you)' })).toBeVisible();

  await change('pair', { round: 2 });
  await change('start', { round: 2 });
  await page.waitForURL(/club\/game/);
  const board = { round: 2, white: cat, black: amy };
  await change('place', { ...board, isOnScreens: false });
  await press('Back to the club');
  await expect(main).toContainText(
    'Round 2: you are Black against Cat on board 1. Play on a wooden board',
  );
  await change('result', { ...board, result: '-+' });
  await press('Final standings');
  await press('Crosstable');
  await expect(main).toContainText('Cat could not play, so you get the point.');
  await pupil.expectAccessibleInBothThemes();
});
