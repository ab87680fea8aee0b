import { expect, test } from 'vitest';
import { dayOf } from './schedule/cards.ts';
import { summaryOf } from './summarise.ts';
import { practiceOn } from './today.ts';

const DAY = 86_400_000;
const NOW = new Date(2024, 2, 9, 12).getTime();

const tried = (id, result, daysAgo = 0) => ({
  kind: 'puzzle',
  puzzle: { id, rating: 600, themes: [] },
  result,
  at: NOW - daysAgo * DAY,
});
const revised = (id) => ({
  kind: 'revision',
  card: `puzzle:${id}`,
  result: 'solved',
  at: NOW,
});
const missed = [tried('a', 'missed', 7), tried('b', 'missed', 7)];

test.each([
  ['a first day', [], [0, 3, 0, 3]],
  ['a week away', missed, [2, 3, 0, 5]],
  ['half done', [...missed, revised('a'), tried('c', 'missed')], [1, 2, 2, 5]],
  [
    'one puzzle twice',
    [tried('a', 'solved'), tried('a', 'solved')],
    [0, 2, 1, 3],
  ],
  [
    'an old puzzle',
    [tried('a', 'solved', 1), tried('a', 'solved')],
    [0, 2, 1, 3],
  ],
  [
    'more than enough',
    [...'abcde'].map((it) => tried(it, 'solved')),
    [0, 0, 3, 3],
  ],
])('%s', (_, log, [mistakes, puzzles, done, of]) => {
  const practice = practiceOn(summaryOf([], log, NOW), dayOf(NOW));
  expect(practice).toEqual({ mistakes, puzzles, done, of });
});
