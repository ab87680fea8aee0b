// Each file is read back by a parser that is not ours, or by its columns.
import { parsePgn as readOurs } from 'adoube/rules';
import { parsePgn } from 'chessops/pgn';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changed } from './change.ts';
import { resultsCsv, standingsCsv } from './csv.ts';
import { pgnOf } from './pgn.ts';
import { standingsOf } from './standings.ts';
import { written } from './test/cards.ts';
import { after, DAY, entered, played } from './test/sample.ts';
import { startedRounds } from './tournament.ts';
import { trfOf } from './trf.ts';

const SCORES = {
  '1-0': [1, 0],
  '0-1': [0, 1],
  '1/2-1/2': [0.5, 0.5],
  '+-': [1, 0],
  '-+': [0, 1],
  '--': [0, 0],
};
const RESULTS = Object.keys(SCORES);
const TRF_POINTS = { 1: 1, '+': 1, U: 1, '=': 0.5, H: 0.5 };

const rowsIn = (csv) => parse(csv, { bom: true, columns: true });
const sum = (all) => all.reduce((a, b) => a + b, 0);

function playersInTrf(text) {
  const lines = text.split('\r\n').filter((it) => it.startsWith('001'));
  return lines.map((line) => {
    const at = (from, to) => line.slice(from - 1, to).trim();
    const count = (line.length - 89) / 10;
    return {
      number: +at(5, 8),
      name: at(15, 47),
      points: +at(81, 84),
      place: +at(86, 89),
      rounds: Array.from({ length: count }, (_, i) => ({
        opponent: +at(92 + i * 10, 95 + i * 10),
        color: line[96 + i * 10],
        code: line[98 + i * 10],
      })),
    };
  });
}

/** Late entries, byes, withdrawals, forfeits, corrections and a round under way. */
function eventful(system, count, dice) {
  let it = entered(count, { system });
  let throws = 0;
  const pick = (all) => all[dice[throws++ % dice.length] % all.length];
  const attempt = (change) => {
    it = changed(it, change, DAY).value ?? it;
  };
  const score = (round, { white, black }, results) =>
    attempt({ type: 'result', round, white, black, result: pick(results) });
  for (let round = 1; round <= 5; round++) {
    const player = pick(it.players).id;
    const name = `Late ${round}`;
    attempt(
      pick([
        { type: 'enter', entrants: [{ id: name, name }] },
        { type: 'excuse', player, round, leave: pick(['half', 'zero']) },
        { type: 'withdraw', player, isWithdrawn: true },
      ]),
    );
    attempt({ type: 'pair', round });
    attempt({ type: 'start', round });
    for (const board of it.rounds[round - 1]?.boards ?? [])
      score(round, board, round === 5 ? [...RESULTS, null] : RESULTS);
    score(1, pick(it.rounds[0].boards), RESULTS);
  }
  return it;
}

const tournaments = fc
  .tuple(
    fc.constantFrom('swiss', 'all-play-all'),
    fc.integer({ min: 5, max: 16 }),
    fc.array(fc.nat(999), { minLength: 50, maxLength: 50 }),
  )
  .map((it) => eventful(...it));

async function expectAgreement(tournament) {
  const standings = standingsOf(tournament);
  const boards = startedRounds(tournament).flatMap((round, i) =>
    round.boards.map((it, n) => ({ ...it, round: i + 1, board: n + 1 })),
  );
  const table = rowsIn(standingsCsv(tournament));
  const results = rowsIn(resultsCsv(tournament));
  const trf = playersInTrf(trfOf(tournament));
  const pgn = await pgnOf(tournament);
  const games = parsePgn(pgn).map(({ headers }) => Object.fromEntries(headers));

  for (const [i, { name, number, place, points }] of standings.entries()) {
    const rounds = Object.keys(table[i]).filter((it) => / points$/.test(it));
    const as = (side) =>
      results.map((it) => (it[side] === name ? +it[`${side} points`] : 0));
    const line = trf[number - 1];
    expect([table[i].Player, +table[i].Place]).toEqual([name, place]);
    expect(line).toMatchObject({ name, number, place, points });
    expect([
      +table[i].Points,
      sum(rounds.map((it) => +table[i][it])),
      sum([...as('White'), ...as('Black')]),
      sum(line.rounds.map(({ code }) => TRF_POINTS[code] ?? 0)),
    ]).toEqual(Array(4).fill(points));
  }

  const lineOf = (name) => trf.find((it) => it.name === name);
  for (const { round, board, white, black, result } of boards) {
    const [ours, theirs] = SCORES[result] ?? ['', ''];
    expect(
      results.find((it) => +it.Round === round && +it.Board === board),
    ).toMatchObject({
      White: white,
      Black: black,
      'White points': `${ours}`,
      'Black points': `${theirs}`,
    });
    const codes =
      result?.replace('1/2-1/2', '==').replace(/(\d)-/, '$1') ?? '  ';
    expect([white, black].map((it) => lineOf(it).rounds[round - 1])).toEqual([
      { opponent: lineOf(black).number, color: 'w', code: codes[0] },
      { opponent: lineOf(white).number, color: 'b', code: codes[1] },
    ]);
  }

  const inPgn = { '+-': '1-0', '-+': '0-1', '--': '*' };
  const decided = boards.filter(({ result }) => result);
  expect(games).toMatchObject(
    decided.map(({ round, board, white, black, result }) => ({
      Round: `${round}.${board}`,
      White: white,
      Black: black,
      Result: inPgn[result] ?? result,
    })),
  );
  expect([...readOurs(pgn)]).toHaveLength(decided.length);
}

test('every export has the results and the points of the standings', () =>
  fc.assert(fc.asyncProperty(tournaments, expectAgreement), {
    seed: 21,
    numRuns: 40,
  }));

test('a round that has not started is in no file', async () => {
  const first = played(entered(5));
  const drafted = after(first, { type: 'pair', round: 2 });
  for (const write of [standingsCsv, resultsCsv, trfOf, pgnOf])
    expect(await write(drafted)).toBe(await write(first));
});

test('a game on screens keeps its moves, and takes the board’s result', async () => {
  const [game] = readOurs('[White "Old name"]\n\n1. f3 e5 2. g4 Qh4# 0-1');
  const it = written('A B C D', ['A = B, C +- D']);
  const [first, second] = parsePgn(await pgnOf(it, async () => game.tree()));
  expect(Object.fromEntries(first.headers)).toMatchObject({
    Event: 'Winter Cup',
    White: 'A',
    Result: '1/2-1/2',
  });
  expect([...first.moves.mainline()]).toHaveLength(4);
  expect([...second.moves.mainline()]).toHaveLength(0);
  expect(second.comments).toEqual([
    'Black did not play. White wins by forfeit.',
  ]);
});

test('the report has each field in its column', () => {
  const it = written('A B C D', ['A -+ B, C bye, D half', 'A * C']);
  const rated = it.players.with(1, { ...it.players[1], rating: 987.6 });
  const gap = (width) => ' '.repeat(width);
  expect(trfOf({ ...it, players: rated }).split('\r\n')).toEqual([
    '012 Winter Cup',
    '042 2026/01/15',
    '052 2026/01/15',
    '062 4',
    '072 1',
    '092 Individual: Swiss-System',
    `132${gap(88)}26/01/15  26/01/15`,
    'XXR 5',
    `001    1      A${gap(65)} 0.0    4     2 w -     3 w  `,
    `001    2      B${gap(34)}988${gap(28)} 1.0    2     1 b +  0000 - Z`,
    `001    3      C${gap(65)} 1.0    1  0000 - U     1 b  `,
    `001    4      D${gap(65)} 0.5    3  0000 - H  0000 - Z`,
    '',
  ]);
});

test('no name moves a column of the report, and none is lost', () => {
  const names = [
    'Zoë O’Neill',
    'Łukasz Groß',
    '李明',
    'Sam 🦊',
    'x'.repeat(40),
  ];
  const text = trfOf(played(entered(names)));
  expect(playersInTrf(text).map(({ name }) => name)).toEqual([
    "Zoe O'Neill",
    'Lukasz Gross',
    'Player 3',
    'Sam',
    'x'.repeat(33),
  ]);
  for (const name of names) expect(text).toContain(name);
});

test('a spreadsheet takes no name for a formula or a date', () => {
  const names = ['=1+1,"x"', '@Amy', 'April 2', '3-1', 'Mayo 2', 'Zoë'];
  const csv = standingsCsv(entered(names));
  expect(csv).toMatch(/^\ufeffPlace,.*\r\n/);
  expect(rowsIn(csv).map(({ Player }) => Player)).toEqual([
    ...names.slice(0, 4).map((it) => `'${it}`),
    ...names.slice(4),
  ]);
});
