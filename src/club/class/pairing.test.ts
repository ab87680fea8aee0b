import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partnerFor, rangeOf } from '../seeking.ts';
import { RESULTS } from '../views.ts';
import { pair } from './pairing.ts';
import { standingsOf } from './standings.ts';

const rating = fc.integer({ min: 100, max: 1800 });
const named = (id) => ({ id, name: id });
const fieldOf = (ratings) =>
  ratings.map((rating, i) => ({ ...named(`p${i}`), rating }));
const fields = (minLength, maxLength) =>
  fc.array(rating, { minLength, maxLength, size: 'max' }).map(fieldOf);
const results = fc.array(fc.constantFrom(...RESULTS), { minLength: 7 });

function term(field, count, results = ['1/2-1/2']) {
  const rounds = [];
  let played = 0;
  while (rounds.length < count) {
    const { pairs, bye } = pair(field, rounds);
    const boards = pairs.map(([white, black]) => ({
      ...{ white: named(white), black: named(black) },
      result: results[played++ % results.length],
    }));
    if (bye) boards.push({ white: named(bye), black: null, result: null });
    rounds.push({ boards });
  }
  return rounds;
}

const gamesIn = (rounds) =>
  rounds.flatMap(({ boards }) => boards).filter(({ black }) => black);

test('a first round pairs neighbours, and rests the weakest', () => {
  expect(pair(fieldOf([500, 900, 100, 880, 520]), [])).toEqual({
    pairs: [
      ['p3', 'p1'],
      ['p4', 'p0'],
    ],
    bye: 'p2',
  });
});

test('everyone is seated once a round, and the bye goes round', () => {
  const property = fc.property(fields(2, 9), results, (field, results) => {
    const rounds = term(field, 12, results);
    for (const { boards } of rounds) {
      const seated = boards.flatMap(({ white, black }) => [white, black ?? []]);
      expect(
        seated
          .flat()
          .map(({ id }) => id)
          .sort(),
      ).toEqual(field.map(({ id }) => id));
    }
    const byes = standingsOf(field, rounds).map((it) => it.byes);
    expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { numRuns: 30 });
});

test('a class meets nobody twice in ten rounds, and shares the colours', () => {
  const property = fc.property(fields(22, 60), results, (field, results) => {
    const games = gamesIn(term(field, 10, results));
    const meetings = games.map(({ white, black }) =>
      [white.id, black.id].sort().join(),
    );
    expect(new Set(meetings).size).toBe(games.length);
    for (const { id } of field) {
      const count = (color) => games.filter((it) => it[color].id === id).length;
      expect(Math.abs(count('white') - count('black'))).toBeLessThanOrEqual(3);
    }
  });
  fc.assert(property, { numRuns: 10 });
});

test('once repeats cannot be avoided, they are shared out evenly', () => {
  const field = fieldOf(Array.from({ length: 12 }, (_, i) => 400 + 50 * i));
  const counts = new Map();
  for (const { white, black } of gamesIn(term(field, 55, RESULTS))) {
    const two = [white.id, black.id].sort().join();
    counts.set(two, (counts.get(two) ?? 0) + 1);
  }
  expect(counts.size).toBe(66);
  for (const count of counts.values())
    expect(Math.abs(count - 5)).toBeLessThanOrEqual(1);
});

test('two who must meet again change colours each time', () => {
  const whites = gamesIn(term(fieldOf([600, 600]), 4)).map((it) => it.white.id);
  expect(whites).toEqual(['p1', 'p0', 'p1', 'p0']);
});

test('each board gives one point, and equal points share a place', () => {
  const property = fc.property(fields(2, 9), results, (field, results) => {
    const rounds = term(field, 4, results);
    const rows = standingsOf(field, rounds);
    const total = rows.reduce((sum, { points }) => sum + points, 0);
    expect(total).toBe(4 * Math.ceil(field.length / 2));
    for (const { won, drawn, lost, byes, points, place } of rows) {
      expect(won + drawn + lost + byes).toBe(4);
      expect(place).toBe(1 + rows.findIndex((it) => it.points === points));
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test('a seeker gets the nearest whom both would accept, and anyone in the end', () => {
  const seeker = fc.record({ rating, since: fc.nat(30_000) });
  const others = fc.array(seeker, { minLength: 1 });
  const property = fc.property(seeker, others, (own, others) => {
    const gap = (it) => Math.abs(it.rating - own.rating);
    const now = 30_000;
    const fit = others.filter((other) =>
      [own, other].every((it) => gap(other) <= rangeOf(it, now)),
    );
    const found = partnerFor(own, others, now);
    expect(found ? gap(found) : Infinity).toBe(Math.min(...fit.map(gap)));
    expect(partnerFor(own, others, 120_000)).toBeDefined();
  });
  fc.assert(property);
});
