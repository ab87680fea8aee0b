import { createClock, timeLeft, updateClock } from 'adoube/rules';
import { expect, test } from 'vitest';
import { Breaks } from './breaks.ts';

const START = 100_000;
const at = (seconds) => START + 1000 * seconds;
const fresh = createClock({ mainMs: 60_000, incrementMs: 0 });
const running = updateClock(fresh, { type: 'start', color: 'white' }, START);

function page() {
  const breaks = new Breaks();
  return {
    breaks,
    kind: () => breaks.latest.get()?.kind,
    shown: (seconds, clock = running) =>
      timeLeft(clock, 'white', at(seconds) - breaks.owed(clock, at(seconds))) /
      1000,
  };
}

test('a clock waits out an outage, and is given its time only once', () => {
  const { breaks, kind, shown } = page();
  breaks.hear({ from: at(10) }, at(12));
  breaks.begin(at(20));
  expect([kind(), shown(500)]).toEqual(['club', 50]);

  const outage = { from: at(10), to: at(502) };
  breaks.hear(outage, at(500));
  expect(breaks.latest.get()).toEqual({ kind: 'given-back', ms: 492_000 });
  expect([shown(501), shown(503)]).toEqual([50, 49]);
  const credited = updateClock(
    updateClock(running, { type: 'stop' }, outage.from),
    { type: 'start', color: 'white' },
    outage.to,
  );
  expect(shown(503, credited)).toBe(49);
});

test.each([
  [['silent'], 'unsure', 50],
  [['down', 'silent'], 'club', 50],
  [['up'], 'unsure', 50],
  [['up', 'up'], 'own', 30],
  [['offline'], 'own', 30],
  [['offline', 'silent'], 'unsure', 40],
])('a lost socket, with the club’s health %s, is %s', (probes, whose, left) => {
  const { breaks, kind, shown } = page();
  breaks.begin(at(10));
  for (const probe of probes) breaks.judge(probe, at(20));
  expect([kind(), shown(30)]).toEqual([whose, left]);
});

test('if the club never stopped, the clock ran on', () => {
  const { breaks, kind, shown } = page();
  const earlier = { from: at(-20), to: at(-10) };
  breaks.begin(at(5));
  breaks.hear(earlier, at(6));
  expect(kind()).toBeUndefined();
  breaks.begin(at(10));
  breaks.hear(earlier, at(30));
  expect([kind(), shown(30)]).toEqual(['ran-on', 30]);
});
