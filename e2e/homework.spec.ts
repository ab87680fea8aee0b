import { newClass } from '../src/server/test/visitor.ts';
import { expect, test } from './club.ts';

const YEAR_MS = 365 * 86_400_000;

const MATE = {
  id: 'mate',
  fen: '6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1',
  comment: 'Find the <b>mate</b>.',
  moves: [{ move: 'Ra8#', comment: 'No way out!' }],
};
const KINGLESS = {
  id: 'take',
  fen: '8/8/8/3p4/8/8/8/3R4 w - - 0 1',
  moves: [{ move: 'Rxd5' }],
};

test('homework is done without the club, on a tablet whose clock is a year slow', async ({
  club,
  device,
}) => {
  const { teacher, classId, pupils } = await newClass(club, ['Amy']);
  const amy = await device('/learn');
  const { page, press, card } = amy;
  await page.clock.setSystemTime(Date.now() - YEAR_MS);
  let isReachable = true;
  await page.routeWebSocket(/socket/, (socket) => {
    if (isReachable) socket.connectToServer();
  });
  await page.goto(`/club/card#${pupils[0].code}`);
  await page.getByText('You are Amy').waitFor();
  await amy.follow('/');

  const set = { title: 'Rook work', items: [MATE, KINGLESS] };
  const fetched = page.waitForResponse(/club\/homework$/);
  await teacher.call('setHomework', {
    ...{ classId, homeworkId: 'one', material: { kind: 'set', id: 's', set } },
    ...{ pupilIds: null, due: null, countsEarlier: false },
  });
  await press(/Rook work Not done/);
  await fetched;
  await expect(card).toContainText(MATE.comment);

  isReachable = false;
  await page.route(/api\/club/, (route) => route.abort());
  await page.reload();
  await press('Skip');
  await amy.type('Rxd5');
  await amy.enter(amy.button('Next'));
  await expect(card).toContainText('1 of 2 done');
  await amy.follow('/homework');
  await press(/Rook work 1 of 2/);
  await amy.type('Ra8');
  await expect(card).toContainText('No way out!');
  await amy.enter(amy.button('Next'));
  await expect(card).toContainText('All done!');

  isReachable = true;
  await page.unroute(/api\/club/);
  await page.reload();
  const doneOf = async () =>
    (await teacher.call('classResults', { classId })).homework[0].results[0];
  await expect.poll(async () => (await doneOf()).slice(0, 2)).toEqual([2, 2]);
});
