import { act, replayGame, unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { createRecord } from '../../play/new-record.ts';
import { dutiesOf, handedIn } from '../homework/duties.ts';
import { aheadOf, focusOf } from './at-home.ts';
import { commonestMistake, faultsInGame } from './commonest.ts';
import { isCredible, sharedMistake } from './report.ts';

function slipsAfter(moves, resigner?) {
  const setup = { color: 'white', against: { kind: 'friend' } };
  const record = createRecord(setup, { id: 'g' }, 0);
  const { log } = [
    ...moves.split(' ').map((move) => ({ type: 'move', move })),
    ...(resigner ? [{ type: 'resign', color: resigner }] : []),
  ].reduce((game, it) => unwrap(act(game, it)), unwrap(replayGame(record.log)));
  return faultsInGame({ ...record, log }, async () => {});
}

test('an early mate is a mistake that needs no review', async () => {
  const faults = await slipsAfter('f3 e5 g4 Qh4#');
  expect(faults).toEqual({ lost: [], ruled: ['early-mate'] });
});

test('a piece lost in an unreviewed game counts once it is taken, and never twice', async () => {
  const lost = await slipsAfter('e4 e5 Ba6 bxa6', 'white');
  const won = await slipsAfter('e4 e5 Ba6 bxa6', 'black');
  const once = { topic: 'loose', times: 1 };
  expect(commonestMistake([lost], [])).toEqual(once);
  const reviewed = { ...lost, isReviewed: true };
  expect(commonestMistake([reviewed], ['loose'])).toEqual(once);
  expect(commonestMistake([won], [])).toBeUndefined();
});

test('the mistake of the class is that of most pupils, not the most frequent', () => {
  const fork = { commonest: { topic: 'fork', times: 50 } };
  const mated = { commonest: { topic: 'early-mate', times: 1 } };
  expect(sharedMistake([fork, mated, {}, mated])).toEqual({
    topic: 'early-mate',
    pupils: 2,
  });
  expect(sharedMistake([{}])).toBeUndefined();
});

test('a family is given something that suits how far the child has come', () => {
  const fresh = { badges: {}, begun: [], games: 0, puzzles: 0, next: 'rook' };
  expect(focusOf(fresh)).toBe('pieces');
  expect(focusOf({ ...fresh, next: 'forks' })).toBe('pausing');
  expect(focusOf({ ...fresh, badges: { check: 1 } })).toBe('pausing');
  expect(focusOf({ ...fresh, commonest: { topic: 'loose' } })).toBe('safety');
  const kinds = [
    fresh,
    { ...fresh, begun: ['pieces'] },
    { ...fresh, next: 'pieces-test' },
    { ...fresh, next: undefined },
  ].map((it) => aheadOf(it).kind);
  expect(kinds).toEqual(['new-stage', 'same-stage', 'test', 'end']);
});

test('homework counts against a pupil only once its day is over', () => {
  const homework = [
    { due: '2027-01-14', results: [null, [1, 6]] },
    { due: '2027-01-15', results: [null, [0, 6]] },
    { due: '2027-01-20', results: [null, [6, 6]] },
    { due: null, results: [[0, 6], null] },
  ];
  const all = { pupilIds: ['ann', 'ben'], homework };
  const duties = dutiesOf(all, 'ben', new Date(2027, 0, 15, 23).getTime());
  expect(duties.map((it) => it.state)).toEqual(['overdue', 'coming', 'done']);
  expect(handedIn(duties)).toEqual({ done: 1, of: 2 });
  expect(dutiesOf(all, 'newcomer', 0)).toEqual([]);
});

test('no date is taken from a clock that is plainly wrong', () => {
  const now = Date.UTC(2027, 0, 15);
  const times = [now - 1e10, now + 1000, 5000, now + 1e9, 1e300];
  expect(times.filter((at) => isCredible(at, now))).toEqual(times.slice(0, 2));
});
