import { expect, test } from 'vitest';
import { cheapestPairs } from './matching.ts';

const byTable = (costs) => (a, b) => costs[a + b];

test('no saving on a later cost makes up for an earlier one', () => {
  const costs = { ab: [0, 900], cd: [0, 900], ac: [1, 0], bd: [0, 0] };
  expect(cheapestPairs([...'abcd'], byTable(costs))).toEqual([
    ['a', 'b'],
    ['c', 'd'],
  ]);
});

test('everyone is paired, whatever it costs', () => {
  const costs = { ab: [99], bc: [0], cd: [99] };
  expect(cheapestPairs([...'abcd'], byTable(costs))).toHaveLength(2);
});

test('with no way to pair everyone, nobody is', () => {
  const costs = { ab: [0], ac: [0], bc: [0] };
  expect(cheapestPairs([...'abcd'], byTable(costs))).toBeUndefined();
  expect(cheapestPairs([...'abc'], byTable(costs))).toBeUndefined();
  expect(cheapestPairs([], byTable(costs))).toEqual([]);
});
