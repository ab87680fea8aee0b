import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createClock,
  describeTimeControl,
  flagFallsAt,
  makePgn,
  makeTimeControl,
  movesDue,
  paceOf,
  parsePgn,
  parseTimeControl,
  startGame,
  timeControlIn,
  timeLeft,
  treeOf,
  updateClock,
} from '../index.ts';

/** White thinks for each of these seconds in turn, and Black moves at once. */
function after(text, ...seconds) {
  const start = { type: 'start', color: 'white' };
  let clock = updateClock(createClock(parseTimeControl(text)), start, 0);
  for (const spent of seconds) {
    const now = clock.since + spent * 1000;
    clock = updateClock(
      updateClock(clock, { type: 'press' }, now),
      { type: 'press' },
      now,
    );
  }
  return clock;
}

const shown = (clock, later = 0) =>
  timeLeft(clock, 'white', clock.since + later * 1000) / 1000;

test('6.3.2: a simple delay holds the clock, and is never saved up', () => {
  expect([0, 5, 7].map((it) => shown(after('60d5'), it))).toEqual([60, 60, 58]);
  expect(shown(after('60d5', 1, 1, 8))).toBe(57);
  expect(flagFallsAt(after('60d5'))).toBe(65_000);
});

test('6.3.2: a pause does not renew the delay', () => {
  const paused = updateClock(after('60d5'), { type: 'stop' }, 4000);
  const resumed = updateClock(
    paused,
    { type: 'start', color: 'white' },
    100_000,
  );
  expect(shown(resumed, 3)).toBe(58);
});

test('6.3.2: a Bronstein clock runs at once, but falls with a simple one', () => {
  expect([0, 3].map((it) => shown(after('60b5'), it))).toEqual([65, 62]);
  fc.assert(
    fc.property(fc.array(fc.nat(9), { maxLength: 12 }), (seconds) => {
      expect(flagFallsAt(after('3/60b5:30b2', ...seconds))).toBe(
        flagFallsAt(after('3/60d5:30d2', ...seconds)),
      );
    }),
  );
});

test('6.3.2: time that is left carries into the next period', () => {
  const control = '40/5400+30:1800+30';
  const moves = (count) => Array(count).fill(60);
  expect(shown(after(control, ...moves(39)))).toBe(5430 - 39 * 30);
  expect(movesDue(after(control, ...moves(39)), 'white')).toBe(1);
  expect(shown(after(control, ...moves(40)))).toBe(5430 - 40 * 30 + 1800);
  expect(movesDue(after(control, ...moves(40)), 'white')).toBeUndefined();
  expect(shown(after('2/100', 10, 10, 10, 10))).toBe(260);
});

test('6.4: a flag that falls before the last move of a period brings no more time', () => {
  expect(shown(after('2/100:100', 50, 50))).toBe(0);
});

test.each([
  ['300+5', 'blitz'],
  ['600', 'blitz'],
  ['480+3', 'rapid'],
  ['3599', 'rapid'],
  ['1800+30', 'standard'],
  ['40/2400:1200', 'standard'],
  ['600d1', 'rapid'],
])('A.1, B.1: %s is %s', (text, pace) => {
  expect(paceOf(parseTimeControl(text))).toBe(pace);
  expect(makeTimeControl(parseTimeControl(text))).toBe(text);
});

test.each(['-', '?', '', '*180', '0', '0/60', '60:60', '1.2.3', '40/'])(
  '"%s" gives no control',
  (text) => {
    expect(parseTimeControl(text)).toBeUndefined();
  },
);

test('time odds start apart, and survive PGN', () => {
  const timeControl = {
    ...parseTimeControl('60'),
    black: parseTimeControl('300+2'),
  };
  const game = startGame({ timeControl });
  expect(game.clock.left).toEqual({ white: 60_000, black: 302_000 });
  expect(timeControlIn(parsePgn(makePgn(treeOf(game)))[0].tags)).toEqual(
    timeControl,
  );
});

test('a control is put in words', () => {
  expect(describeTimeControl(parseTimeControl('40/5400+30:1800+30'))).toBe(
    '40 moves in 90 minutes, then 30 minutes, with 30 seconds added each move',
  );
});
