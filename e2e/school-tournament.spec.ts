import { parsePgn } from 'chessops/pgn';
import { parse } from 'csv-parse/sync';
import { FOOLS_MATE, play, Visitor } from '../src/server/test/visitor.ts';
import { classIn, expect, test } from './club.ts';

const LATE = 'Zoe';
const NAMES = 'Amy Ben Cat Dev Eli Fay Gus Hal Ivy Jo Kit Lou Zoe'.split(' ');
const PRESSES = { '1-0': 'White won', '1/2-1/2': 'Draw', '0-1': 'Black won' };
const SCORES = { '1-0': [1, 0], '1/2-1/2': [0.5, 0.5], '0-1': [0, 1] };
const TRF_CODES = { '1-0': '10', '1/2-1/2': '==', '0-1': '01' };

const rowsIn = (csv) => parse(csv, { bom: true, columns: true });
const numberIn = (text) => Number(text.replace('½', '.5'));

/** The teacher's page, and their own notes of every board. */
function deskOf({ page, press }) {
  const boards = page.getByRole('main').getByRole('listitem');
  const notes = { games: [], byes: [] };
  const buttonOn = (board, name) =>
    boards.nth(board - 1).getByRole('button', { name });
  return {
    ...notes,
    buttonOn,
    async start(round) {
      await press(`Start round ${round}`);
      await expect(buttonOn(1, 'Draw')).toBeVisible();
      for (const [i, row] of (await boards.all()).entries()) {
        const [white, black] = await row.locator('bdi').allTextContents();
        if (black) notes.games.push({ round, board: i + 1, white, black });
        else notes.byes.push(white);
      }
      return notes.games.filter((it) => it.round === round);
    },
    async enter(game, result) {
      game.result = result;
      await buttonOn(game.board, PRESSES[result]).dblclick();
    },
  };
}

function pointsOf(name, { games, byes }) {
  const scores = games.map(
    ({ white, black, result }) =>
      SCORES[result][[white, black].indexOf(name)] ?? 0,
  );
  const unplayed = Number(byes.includes(name)) + (name === LATE ? 0.5 : 0);
  return scores.reduce((sum, it) => sum + it, unplayed);
}

function linesOfTrf(text) {
  const lines = text.split('\r\n').filter((it) => it.startsWith('001'));
  return new Map(lines.map((it) => [it.slice(14, 47).trim(), it]));
}

test('five rounds for 13 have a late entry, a forfeit and a correction, and every export agrees', async ({
  club,
  device,
}) => {
  test.slow();
  const { teacher, cards, path } = await classIn(club, NAMES);
  const app = await device(`/club/card#${teacher.code}`);
  const { page, press } = app;
  const desk = deskOf(app);
  const tab = (name) => page.getByRole('link', { name, exact: true }).click();
  await page.getByText('You are Ms Okafor').waitFor();
  await app.follow(`${path}/tournaments`);
  await press('New tournament');
  await page.getByLabel('Name of the tournament').fill('Winter Cup');
  await page.getByRole('radio', { name: 'On wooden boards' }).check();
  await press('Next: the players');
  await page.getByRole('checkbox', { name: LATE }).uncheck();
  await press('Add 12 players');

  async function playOnScreens(game) {
    const sit = async (name) => {
      const { code } = cards.find((it) => it.name === name);
      const pupil = await new Visitor(club.url).signIn(code);
      return pupil.open((await pupil.call('lobby')).playing[0].id);
    };
    const [white, black] = [await sit(game.white), await sit(game.black)];
    await play({ white, black }, FOOLS_MATE);
    game.result = '0-1';
    await expect(desk.buttonOn(1, 'Black won')).toHaveAttribute(
      'aria-pressed',
      'true',
    );
  }

  async function enterLate() {
    await tab('Players');
    await page.getByText('Add a late entry').click();
    await page.getByRole('checkbox', { name: LATE }).check();
    await page.getByRole('checkbox', { name: 'Half a point' }).check();
    await press('Add 1 player');
    await page.getByText('13 players').waitFor();
    await tab('Round');
  }

  async function forfeit(game) {
    await desk.buttonOn(game.board, 'More').click();
    await press(`${game.white} did not come`);
    Object.assign(game, { result: '0-1', isForfeit: true });
  }

  async function correctFirstGame() {
    await page.getByLabel('Show a round').selectOption({ label: 'Round 1' });
    await page.getByText('Press another result to correct one.').waitFor();
    await desk.enter(desk.games[0], '1/2-1/2');
    await tab('Round');
  }

  for (const round of [1, 2, 3, 4, 5]) {
    if (round === 2) await enterLate();
    if (round === 4) await correctFirstGame();
    await press(`Pair round ${round}`);
    if (round === 1) {
      await page.getByText(`not in this tournament: ${LATE}.`).waitFor();
      await press('On wood');
    }
    const games = await desk.start(round);
    if (round === 1) await playOnScreens(games[0]);
    if (round === 3) await forfeit(games[1]);
    for (const game of games.filter(({ result }) => !result))
      await desk.enter(game, Object.keys(SCORES)[(round * game.board) % 3]);
    await page.getByText(/Every result is in|is over/).waitFor();
    if (round === 3) await page.reload();
  }
  const meetings = desk.games.map((it) => String([it.white, it.black].sort()));
  expect([new Set(meetings).size, new Set(desk.byes).size]).toEqual([30, 4]);

  await press('Final standings');
  const rows = page
    .getByRole('table', { name: 'Standings' })
    .locator('tbody tr');
  await expect(rows).toHaveCount(13);
  const shown = (await rows.allInnerTexts()).map((text) => {
    const [place, name, points] = text.trim().split(/\s+/);
    return [Number(place.replace(/\D/g, '')), name, numberIn(points)];
  });
  for (const [, name, points] of shown)
    expect([name, points]).toEqual([name, pointsOf(name, desk)]);

  const table = rowsIn(await app.download('Standings as CSV'));
  expect(table.map((it) => [+it.Place, it.Player, +it.Points])).toEqual(shown);

  const results = rowsIn(await app.download('Results as CSV'));
  expect(results.filter((it) => it.Black)).toMatchObject(
    desk.games.map(({ round, board, white, black, result, isForfeit }) => ({
      ...{ Round: `${round}`, Board: `${board}`, White: white, Black: black },
      'White points': `${SCORES[result][0]}`,
      'Black points': `${SCORES[result][1]}`,
      Note: isForfeit ? 'Forfeit' : '',
    })),
  );

  const pgn = parsePgn(await app.download('Games as PGN'));
  expect(pgn.map(({ headers }) => Object.fromEntries(headers))).toMatchObject(
    desk.games.map(({ round, board, white, black, result }) => ({
      ...{ Round: `${round}.${board}`, White: white, Black: black },
      Result: result,
    })),
  );
  expect([...pgn[0].moves.mainline()].at(-1).san).toBe('Qh4#');

  const trf = linesOfTrf(await app.download('FIDE report as TRF'));
  const at = (name, from, to) => trf.get(name).slice(from, to).trim();
  const fieldOf = (name, round) => at(name, 81 + 10 * round, 89 + 10 * round);
  expect(
    shown.map(([, name]) => [+at(name, 85, 89), name, +at(name, 80, 84)]),
  ).toEqual(shown);
  for (const { round, white, black, result, isForfeit } of desk.games) {
    const codes = isForfeit ? '-+' : TRF_CODES[result];
    expect([fieldOf(white, round), fieldOf(black, round)]).toEqual([
      `${at(black, 4, 8)} w ${codes[0]}`,
      `${at(white, 4, 8)} b ${codes[1]}`,
    ]);
  }
  expect(fieldOf(LATE, 1)).toBe('0000 - H');

  await press(/^Why is/);
  await expect(page.getByRole('dialog')).toContainText(
    /Both have .+ points.+ decides/,
  );
  await app.expectAccessibleInBothThemes();
});
