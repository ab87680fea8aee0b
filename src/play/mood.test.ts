import { act, replayGame, unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { moodOf } from './mood.ts';
import { createRecord } from './new-record.ts';

const COACH = { explains: true, hints: true, nudges: true, questions: 3 };

function after(moves, setup = {}) {
  const against = { kind: 'computer', opponent: 'human-200' };
  const ids = { id: 'a', profileId: 'b' };
  const record = createRecord({ color: 'white', against, ...setup }, ids, 0);
  const game = moves
    .split(' ')
    .reduce(
      (so, move) => unwrap(act(so, { type: 'move', move }, 0)),
      unwrap(replayGame(record.log)),
    );
  return [{ ...record, log: game.log }, game];
}

const ITS_QUEEN_HANGS = 'e4 e5 Nf3 Qh4';
const MY_QUEEN_HANGS = 'e4 Nf6 Qh5';
const TRADE = 'e4 e5 Nf3 Nc6 Bb5 a6 Bxc6';

test.each([
  ['calm', 'e4 e5'],
  ['glad', 'f3 e5 g4 Qh4'],
  ['sad', 'e4 f6 d4 g5 Qh5'],
  ['oops', `${ITS_QUEEN_HANGS} Nxh4`],
  ['oops', `${ITS_QUEEN_HANGS} Nxh4 a6`],
  ['calm', `${ITS_QUEEN_HANGS} Nxh4 a6 a3`],
  ['glad', `${MY_QUEEN_HANGS} Nxh5`],
  ['glad', `${MY_QUEEN_HANGS} Nxh5 a3`],
  ['calm', `${MY_QUEEN_HANGS} Nxh5 a3 a6`],
  ['calm', TRADE],
  ['calm', `${TRADE} dxc6`],
  ['oops', `${TRADE} h6`],
  ['calm', 'e4 d5 exd5'],
])('%s after %s', (mood, moves) => {
  expect(moodOf(...after(moves))).toBe(mood);
});

test.each([{}, { isUnaided: true }, { coaching: COACH }])(
  'a game that may be rated gives nothing away: %o',
  (setup) => {
    const moodAfter = (moves) => moodOf(...after(moves, setup));
    expect(moodAfter(ITS_QUEEN_HANGS)).toBe('calm');
    expect(moodAfter(MY_QUEEN_HANGS)).toBe('calm');
    // Whether or not the bishop can be taken back.
    expect(moodAfter('Nf3 d5 a3 Bg4 a4 Bxf3')).toBe('glad');
    expect(moodAfter('Nh3 d5 g3 a6 Bg2 a5 Bf3 Bxh3')).toBe('glad');
  },
);

test('in a guided game it sees its own blunder, and knows a trade', () => {
  const moodAfter = (moves) => moodOf(...after(moves, { isGuided: true }));
  expect(moodAfter(ITS_QUEEN_HANGS)).toBe('oops');
  expect(moodAfter('Nf3 d5 a3 Bg4 a4 Bxf3')).toBe('calm');
});

test('it is eager while the coach asks about a blunder', () => {
  const [record, game] = after(MY_QUEEN_HANGS, { coaching: COACH });
  const moodAt = (kind) => moodOf(record, game, { reason: { kind } });
  expect(moodAt('loses-material')).toBe('eager');
  expect(moodAt('misses-mate')).toBe('oops');
});
