import { expect, test } from 'vitest';
import { puzzlesSolved } from './tally.ts';

const puzzles = (count, theme, result = 'solved') =>
  Array.from({ length: count }, (_, i) => ({
    ...{ kind: 'puzzle', result },
    puzzle: { id: `${theme}-${i}`, themes: [theme] },
  }));

test('a theme counts different puzzles of its own, with a hint or without', () => {
  const after = (...lists) => puzzlesSolved(lists.flat(), 'fork');
  const nine = puzzles(9, 'fork');
  expect(after(nine, nine, puzzles(5, 'pin'))).toBe(9);
  expect(after(puzzles(10, 'fork', 'missed'))).toBe(0);
  expect(after(puzzles(10, 'fork', 'helped'))).toBe(10);
});
