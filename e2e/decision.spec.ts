import { PLAIN } from '../src/server/test/visitor.ts';
import { classIn, expect, playOn, test } from './club.ts';

test('pupils are told of the teacher’s result, and keep the game with it', async ({
  club,
  device,
}) => {
  const { teacher, classId, cards } = await classIn(club, ['Ada', 'Ben']);
  const { roundId } = await teacher.call('startRound', {
    ...{ classId, terms: PLAIN, isOnScreens: true },
    present: cards.map(({ id }) => id),
  });
  const { live } = await teacher.call('classroom', { classId });
  const players = [];
  for (const { id } of Object.values(live[0].players)) {
    const { code } = cards.find((it) => it.id === id);
    const pupil = await device(`/club/card#${code}`);
    await pupil.press('Go to');
    players.push(pupil);
  }
  const [white, black] = players;
  await expect(black.page.getByText('counts for the round')).toBeVisible();
  await expect(black.page.getByText('Call it off')).toHaveCount(0);
  await playOn(players, 'e4 e5');

  const give = (result) =>
    teacher.call('setResult', { roundId, board: 1, result });
  await give('1/2-1/2');
  for (const { page } of players)
    await expect(page.getByRole('main')).toContainText(
      'The teacher stopped the game, and decided that it is a draw.',
    );
  await white.page.goto('/games');
  const kept = white.page.getByRole('main').getByRole('listitem');
  await expect(kept).toHaveText([/Draw/]);
  await give('1-0');
  await expect(kept).toHaveText([/You won/]);
  await expect(black.page.getByRole('main')).toContainText('White wins');
});
