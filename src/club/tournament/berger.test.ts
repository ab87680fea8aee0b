import { expect, test } from 'vitest';
import { bergerRound } from './berger.ts';

const tableOf = (players) =>
  Array.from({ length: players - 1 + (players % 2) }, (_, i) =>
    bergerRound(players, i + 1).map((pair) => pair.join('-')),
  );

test.each([5, 6])('the table for %i is FIDE’s', (players) => {
  expect(tableOf(players).map((it) => it.join(' '))).toEqual([
    '1-6 2-5 3-4',
    '6-4 5-3 1-2',
    '2-6 3-1 4-5',
    '6-5 1-4 2-3',
    '3-6 4-2 5-1',
  ]);
});

test('everyone meets everyone once, with colours as even as can be', () => {
  for (let players = 2; players <= 60; players += 2) {
    const games = tableOf(players).flat();
    const meetings = new Set(games.map((it) => String(it.split('-').sort())));
    expect(meetings.size).toBe((players * (players - 1)) / 2);
    expect(games).toHaveLength(meetings.size);
    for (let n = 1; n <= players; n++) {
      const whites = games.filter((it) => it.startsWith(`${n}-`)).length;
      expect(Math.abs(2 * whites - (players - 1))).toBe(1);
    }
  }
});
