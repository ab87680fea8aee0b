import { expect, test } from 'vitest';
import { adviceOn, roundsFor } from './advice.ts';
import { readEntryList } from './entry-list.ts';
import { after, entered, played } from './test/sample.ts';

const AMY = { name: 'Amy Lee', rating: 1200 };

test.each([
  'Amy Lee 1200',
  'Amy Lee,1200',
  'Amy Lee;1200;',
  'Amy Lee (1200)',
  'Amy Lee - 1200',
  '"Amy Lee","1,200"',
  'Amy\tLee\t1200.0',
  'Amy Lee\t1\u00a0200',
  '3. Amy Lee 1200',
  '3\tAmy Lee\t1200',
  '1200\tAmy Lee',
  '\ufeffName,Rating\r\n\r\nAmy Lee,1200\r\n,\r\n',
  'Winter Cup\n\nNo.\tFirst name\tSurname\tElo\n1\tAmy\tLee\t1200',
  'First name\tSurname\tClass\tRating\nAmy\tLee\tOak\t1200',
  'Year\tPupil\tElo\tDate of birth\n4\tAmy Lee\t1200\t3/4/2017',
  '\tGiven name\tFamily name\tHouse\t\n1\tAmy\tLee\t\t1200',
])('%j is one player and her rating', (text) => {
  expect(readEntryList(text)).toEqual({ entries: [AMY], fault: undefined });
});

test.each([
  ['Amy 2', 'Amy 2'],
  ['• Lee, Amy', 'Lee, Amy'],
  ['Amy\t0', 'Amy'],
  ['Amy\t-', 'Amy'],
  ['Amy, unrated', 'Amy'],
  ['Mary-Jo O’Neil', 'Mary-Jo O’Neil'],
  ['李明', '李明'],
  ['Tom\tLast', 'Tom Last'],
])('%j has no rating', (text, name) => {
  expect(readEntryList(text)).toEqual({ entries: [{ name }] });
});

test.each([
  ['Amy\t9', 'not-a-rating'],
  ['Amy 12000', 'not-a-rating'],
  ['Amy\n1200', 'not-a-name'],
  ['Amy, Ben, Cy, Dee', 'several-names'],
  ['Amy\t1200\t4B', 'stray-column'],
  ['Amy'.repeat(14), 'name-too-long'],
])('%j is not guessed at', (text, kind) => {
  expect(readEntryList(text).fault?.kind).toBe(kind);
});

test('a late entry may have half a point for each round missed', () => {
  const entrants = [{ id: 'late', name: 'Late' }];
  const begun = played(played(entered(6)));
  const leaveOf = (hasHalfByes) =>
    after(begun, { type: 'enter', entrants, hasHalfByes }).players.at(-1).leave;
  expect(leaveOf(true)).toEqual({ 1: 'half', 2: 'half' });
  expect(leaveOf(false)).toEqual({});
});

test('the rounds that are suggested draw no warning, and too many do', () => {
  const kindOf = (swissRounds, players) =>
    adviceOn({ system: 'swiss', swissRounds }, players).kind;
  for (let players = 2; players <= 200; players++)
    expect(kindOf(roundsFor(players), players)).toBe('rounds-suit');
  expect([4, 13, 30, 200].map(roundsFor)).toEqual([2, 5, 6, 9]);
  expect([2, 5, 6].map((rounds) => kindOf(rounds, 6))).toEqual([
    'rounds-few',
    'rounds-risky',
    'rounds-impossible',
  ]);
});
