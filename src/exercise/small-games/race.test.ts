import { unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { seeded } from '../../../tools/seeded.ts';
import { reduce, startRun } from '../run/reduce.ts';
import { TERMS } from '../run/terms.ts';
import { moveFrom } from '../setup.ts';
import { tellRun } from '../tell/run.ts';
import { endOf, raceSituation, startRace } from './race.ts';
import { moveBy } from './search.ts';
import { smallGameTask } from './task.ts';

const situationAfter = (game, moves) =>
  (moves.match(/\S+/g) ?? []).reduce(
    (so, move) => unwrap(so.play(moveFrom(move))),
    raceSituation(startRace(game)),
  );

const ROOKS = '7r/8/8/8/8/8/8/R7 w';
const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w Kk';
const STARS = {
  aim: 'stars',
  target: 2,
  fen: ROOKS,
  stars: ['a3', 'c3', 'h3'],
};

test.each([
  ['stars', { ...STARS }, 'a1a3 h8h3 a3c3', 'target-reached', 'white'],
  ['stars', { ...STARS }, 'a1a3 h8h7 a3a4 h7h8 a4a3', undefined, undefined],
  ['stars', { ...STARS, moves: 1 }, 'a1a2 h8h3', 'moves-used', 'black'],
  ['stars', { ...STARS, moves: 1 }, 'a1a3 h8h3', 'moves-used', undefined],
  ['captures', { target: 3, fen: ROOKS }, 'a1a8 h8a8', 'all-taken', 'black'],
  ['points', { target: 5, fen: CASTLES }, 'a1a8', 'target-reached', 'white'],
  ['points', { target: 6, fen: CASTLES }, 'a1a8', undefined, undefined],
  [
    'far-end',
    { fen: '8/P6p/8/8/8/8/8/8 w' },
    'a7a8n',
    'target-reached',
    'white',
  ],
  ['far-end', { fen: '8/8/8/4p3/8/4P3/8/8 w' }, 'e3e4', 'no-move', undefined],
  [
    'hunt',
    { target: 1, fen: '8/p6p/8/8/8/8/8/R7 w' },
    'a1a7',
    'target-reached',
    'white',
  ],
  [
    'hunt',
    { target: 2, fen: '8/p7/8/8/8/8/7p/R7 w' },
    'a1a7 h2h1q',
    'target-reached',
    'black',
  ],
  ['checks', { fen: CASTLES }, 'h1h8', 'target-reached', 'white'],
  ['castling', { fen: CASTLES }, 'e1g1', 'target-reached', 'white'],
  ['castling', { fen: CASTLES }, 'e1e2', 'cannot-castle', 'black'],
  [
    'castling',
    { fen: 'r3k2r/8/8/8/8/8/8/4K1QR w Kk' },
    'g1g8 h8g8',
    'cannot-castle',
    'white',
  ],
  ['mate', { fen: 'k7/8/1K6/8/8/8/8/2Q5 w' }, 'c1c8', 'mated', 'white'],
  ['mate', { fen: 'k7/8/1K6/8/8/8/8/2Q5 w' }, 'c1c7', 'no-move', undefined],
  [
    'mate',
    { fen: 'k7/8/8/8/8/8/8/1Q5K w' },
    'b1b7 a8b7',
    'bare-kings',
    undefined,
  ],
])('a race for %s, %j: %s is %s', (aim, game, moves, kind, winner) => {
  const end = endOf(situationAfter({ ...game, aim }, moves).race);
  expect([end?.kind, end?.winner]).toEqual([kind, winner]);
});

test('a pawn that is taken en passant scores', () => {
  const game = { aim: 'points', target: 9, fen: '4k3/3p4/8/4P3/8/8/8/4K3 b' };
  expect(situationAfter(game, 'd7d5 e5d6').race.scores.white).toBe(1);
});

test('among stars nothing is taken, and to try is no miss', () => {
  const game = { ...STARS, fen: 'r7/8/8/8/8/8/8/R7 w' };
  const fresh = startRun(
    smallGameTask(game, { rival: 'human-200' }),
    TERMS.game,
  );
  expect(fresh.situation.moves().map(({ to }) => to)).not.toContain('a8');
  const run = reduce(fresh, { type: 'move', move: 'a1a8' });
  expect(run.verdict.kind).toBe('no-taking');
  expect([run.attempt.trail, run.account.results]).toEqual([[], []]);
  const next = reduce(run, { type: 'move', move: 'a1a3' });
  expect(tellRun(next).scene.stars).toEqual(['c3', 'h3']);
});

test.each([
  [{}, 'white', 'right'],
  [{ you: 'black' }, 'white', 'wrong'],
  [{ you: 'black', rival: 'human-200' }, 'white', 'other-way'],
  [{ you: 'black', rival: 'friend' }, 'white', 'right'],
])('with %j, a win for %s is %s', async (seats, winner, outcome) => {
  const game = { aim: 'far-end', fen: '8/P6p/8/8/8/8/8/8 w' };
  const situation = situationAfter(game, 'a7a8q');
  const { verdict } = await smallGameTask(game, seats).turn(situation, {}, {});
  expect(verdict).toMatchObject({ outcome, end: { winner } });
});

test('Clover takes a pawn that is about to get home', () => {
  const race = startRace({ aim: 'far-end', fen: '8/7p/8/8/8/8/p6R/8 w' });
  expect(moveBy('human-600', race, seeded(1)).to).toBe('a2');
});
