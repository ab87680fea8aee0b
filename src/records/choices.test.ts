import { expect, test } from 'vitest';
import { pictureOf } from '../learner/picture.ts';
import {
  changesIn,
  firstChoices,
  lastChoices,
  withChoices,
} from './choices.ts';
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

test('a change made here is later than the last choice, by a slow clock too', () => {
  const chosen = last(
    ['theme', 'dark', 50],
    ['sound', false, 1],
    ['dots', 'no', 1],
  );
  chosen.set('picture', { setting: 'picture', value: pictureOf(ADA), at: 0 });
  expect(changesIn(ADA, chosen, 7)).toEqual([
    { setting: 'theme', value: undefined, at: 51 },
  ]);
});

test('what was set before joining counts only where nothing has been chosen', () => {
  expect(firstChoices(ADA, last(), 0)).toEqual([
    { setting: 'sound', value: false, at: 0 },
    { setting: 'picture', value: pictureOf(ADA), at: 0 },
  ]);
  const chosen = last(['sound', true, 1], ['picture', 'frog', 0]);
  expect(firstChoices(ADA, chosen, 0)).toEqual([]);
});
