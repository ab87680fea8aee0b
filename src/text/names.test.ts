import { expect, test } from 'vitest';
import { isSameName, tidyName } from './names.ts';

const UNSEEN = [
  ...'\u200b\u200c\u200d\u2060\ufeff\u00ad\u034f\u061c\u180e\u202e',
  ...'\u115f\u1160\u3164\uffa0\u2800\ufe0f\ufffc\u{e0041}\u{1d159}\u0007',
];

test.each([...UNSEEN, '\u0301\u0308', '\u00a0\u3000', ' \u200b \u0301'])(
  'a name with nothing to see is none: %#',
  (text) => {
    expect([tidyName(text), tidyName(text.repeat(3))]).toEqual(['', '']);
  },
);

test.each(UNSEEN)('an unseen sign tells no names apart: %#', (sign) => {
  for (const name of [`${sign}Ben K`, `Be${sign}n K`, `Ben K ${sign}`])
    expect(isSameName(tidyName(name), 'ben k')).toBe(true);
  expect(isSameName(`Ben${sign}K`, 'Ben K')).toBe(true);
  expect(isSameName(`Ben${sign}`, 'Bea')).toBe(false);
});

test.each([
  'علی\u200cرضا',
  'അവന്\u200d',
  '👩\u200d🚀',
  '❤\ufe0f',
  '李',
  'श्री',
  '⠁⠃',
])('%s is a name, and stays whole', (name) =>
  expect(tidyName(` ${name} `)).toBe(name),
);

test('accents and spaces do tell names apart', () => {
  expect(isSameName('Zoe\u200b\u0308', 'Zoë')).toBe(true);
  expect(isSameName('Zoe', 'Zoë')).toBe(false);
  expect(isSameName('Jo E', 'Joe')).toBe(false);
});
