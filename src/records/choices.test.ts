import { expect, test } from 'vitest';
import { choicesIn, lastChoices, unrecorded, withChoices } from './choices.ts';
import { newProfile } from './kinds.ts';

const ADA = { ...newProfile('a'), settings: { dots: true, sound: false } };
const last = (...choices) =>
  lastChoices(
    choices.map(([setting, value, at], id) => ({ id, setting, value, at })),
  );

test('the later choice of each setting stands, also back to its default', () => {
  const chosen = last(
    ['sound', true, 9],
    ['sound', false, 5],
    ['theme', 'dark', 1],
    ['letters', 'de', 1],
    ['letters', undefined, 2],
  );
  const ada = { ...ADA, settings: { ...ADA.settings, letters: 'de' } };
  expect(withChoices(ada, chosen).settings).toStrictEqual({
    ...{ dots: true, sound: true, theme: 'dark' },
  });
});

test('a value that a profile cannot hold is passed over', () => {
  const chosen = last(['dots', 'no', 1], ['sound', undefined, 1]);
  expect(withChoices(ADA, chosen)).toBe(ADA);
});

test('a choice is later than the last by a slow clock too, and is not made twice', () => {
  const chosen = last(['theme', 'dark', 50], ['dots', false, 1]);
  expect(choicesIn({ theme: 'light', dots: false }, chosen, 7)).toEqual([
    { setting: 'theme', value: 'light', at: 51 },
  ]);
});

test('what was set before joining counts only where nothing has been chosen', () => {
  expect(unrecorded(ADA, last())).toEqual([
    { setting: 'sound', value: false, at: 0 },
  ]);
  expect(unrecorded(ADA, last(['sound', true, 1]))).toEqual([]);
});
