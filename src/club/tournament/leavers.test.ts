import { expect, test } from 'vitest';
import { withoutLeavers } from './leavers.ts';
import { after, entered, played } from './test/sample.ts';

const FOUR = ['Amy', 'Ben', 'Cat', 'Dan'];
const allBut =
  (...gone: string[]) =>
  (id: string) =>
    !gone.includes(id);

test('one who has had no round is struck off, and the draft goes', () => {
  const drafted = after(entered(FOUR), { type: 'pair', round: 1 });
  const { players, rounds } = withoutLeavers(drafted, allBut('Ben'));
  expect(players.map(({ id }) => id)).toEqual(['Amy', 'Cat', 'Dan']);
  expect(rounds).toEqual([]);
});

test('two who leave one board both lose it', () => {
  const begun = after(
    entered(FOUR),
    { type: 'pair', round: 1 },
    { type: 'start', round: 1 },
  );
  const { rounds } = withoutLeavers(begun, allBut('Amy', 'Cat'));
  expect(rounds[0]?.boards.map(({ result }) => result)).toEqual(['--', null]);
});

test('a later draft is kept, once they are withdrawn', () => {
  const left = withoutLeavers(played(entered(FOUR)), allBut('Amy'));
  const drafted = after(left, { type: 'pair', round: 2 });
  expect(withoutLeavers(drafted, allBut('Amy'))).toBe(drafted);
});

test('a finished tournament stays as it is when its class moves on', () => {
  const finished = played(entered(FOUR, { swissRounds: 1 }));
  expect(withoutLeavers(finished, allBut(...FOUR))).toBe(finished);
});
