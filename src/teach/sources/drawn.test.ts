import { expect, test } from 'vitest';
import { questionOf } from '../questions.ts';
import { drawItems } from './drawn.ts';

const names = (items) => items.map(({ name }) => name);

test.each([
  ['theme', 'fork'],
  ['skill', 'forks'],
  ['skill', 'attack'],
])('a draw from the %s %s is fixed, and the next is new', async (from, id) => {
  const draw = (more) =>
    drawItems({ from, id, part: 'easy', count: 10, round: 0, ...more });
  const first = await draw();
  expect(await draw()).toEqual(first);
  const others = [await draw({ round: 1 }), await draw({ part: 'hard' })];
  expect(new Set(names([first, ...others].flat())).size).toBe(30);
  expect(names(await Promise.all(first.map(questionOf)))).toEqual(names(first));
});
