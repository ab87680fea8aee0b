import { expect, test } from 'vitest';
import { needOf } from './weaning.ts';

const taught = (asked) => ({
  coaching: { questions: 3 },
  log: [...Array(30).fill({ type: 'move' }), { type: 'end' }],
  help: Array(asked).fill({ kind: 'question' }),
  seenAt: 0,
});

test.each([
  [[], 200, 3, false],
  [[3, 3, 3, 3], 200, 3, false],
  [[3, 1, 2], 200, 2, false],
  [[3, 1, 2, 0, 1], 200, 1, true],
  [[], 900, 1, true],
  [Array(20).fill(3), 200, 3, true],
])(
  'after games with %j questions, at %i',
  (games, rating, questions, isWeaned) => {
    expect(needOf(games.map(taught), rating)).toMatchObject({
      coaching: { questions },
      isWeaned,
    });
  },
);
