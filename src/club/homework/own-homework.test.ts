import { expect, test } from 'vitest';
import { outlineOf, STAGES } from '../../course/outline.ts';
import { whatNext } from '../../learner/next-step.ts';
import { starsIn } from '../../learner/rewards.ts';
import { suggest } from '../../learner/suggestion.ts';
import { isPast } from './due.ts';
import { exercisesIn } from './homework.ts';
import { onFrom, shelved, takeUpAt, workedOn } from './own-homework.ts';
import { tellWhen } from './tell-homework.ts';

const TODAY = '2027-01-12';
const NOON = Date.parse(`${TODAY}T12:00`);
const NAMES = ['own:a', 'puzzle:b', 'set:rook/c'];

const work = (more) => ({
  ...{ id: 'h', due: null, countsFrom: 0, setAt: NOON, exercises: NAMES },
  ...{ material: { kind: 'set', id: 's' }, ...more },
});
const entry = (step, result = 'solved', at = 1) => ({ step, result, at });
const puzzle = (id, at = 1) => ({
  ...{ kind: 'puzzle', result: 'solved', at },
  puzzle: { id, themes: ['fork'] },
});

test('a lesson’s exercises are its steps, and a guided game is one', () => {
  const [first] = outlineOf('rook').steps;
  const of = (id) => exercisesIn({ kind: 'lesson', id });
  expect(of('rook')[0]).toBe(`rook/${first.id}`);
  expect([of('first-game'), of('unknown')]).toEqual([['first-game'], []]);
});

test('earlier work counts only if the teacher says so, wherever it was done', () => {
  const progress = [entry('own:a'), entry('set:rook/c', 'helped', 10)];
  const done = (more) =>
    workedOn([work(more)], progress, [puzzle('b'), puzzle('z', 10)])[0].done;
  const material = { kind: 'puzzles', id: 'fork' };
  expect([done({}), done({ countsFrom: 10 })]).toEqual([3, 1]);
  expect(done({ material, exercises: [] })).toBe(2);
  expect(done({ material, exercises: [], countsFrom: 10 })).toBe(1);
});

test('a test is finished by its badge, if that counts, whatever was skipped', () => {
  const material = { kind: 'lesson', id: STAGES[0].test.id } as const;
  const exercises = exercisesIn(material);
  const progress = [entry(exercises[0], 'skipped'), entry(material.id)];
  const doneSince = (countsFrom) =>
    shelved(
      workedOn([work({ material, exercises, countsFrom })], progress, []),
      TODAY,
    ).done.length;
  expect([doneSince(0), doneSince(2)]).toEqual([1, 0]);
});

test('it is taken up at what is new, and then at what was skipped', () => {
  const cellsAfter = (...progress) => workedOn([work()], progress, [])[0].cells;
  const [a, b, c] = NAMES;
  const skipped = [entry(a, 'skipped'), entry(b)];
  expect(takeUpAt(cellsAfter(...skipped), () => true)).toBe(2);
  expect(takeUpAt(cellsAfter(...skipped, entry(c)), () => true)).toBe(0);
  expect(takeUpAt(cellsAfter(entry(b), entry(c)), (i) => i > 0)).toBe(3);
  expect(onFrom(cellsAfter(...skipped), 0)).toBe(2);
  expect(onFrom(cellsAfter(...skipped), 2)).toBe(3);
});

test('the soonest comes first, and old work is put away', () => {
  const old = NOON - 29 * 86_400_000;
  const exercises = ['own:done'];
  const all = [
    work({ id: 'undated', setAt: old }),
    work({ id: 'friday', due: '2027-01-15' }),
    work({ id: 'late', due: '2027-01-05' }),
    work({ id: 'long ago', due: '2027-01-04' }),
    work({ id: 'done', exercises }),
    work({ id: 'done long ago', exercises, setAt: old }),
    work({ id: 'unknown', exercises: [] }),
  ];
  const shelves = shelved(workedOn(all, [entry('own:done')], []), TODAY);
  expect(Object.values(shelves).map((it) => it.map(({ id }) => id))).toEqual([
    ['late', 'friday', 'undated'],
    ['done'],
    ['long ago', 'done long ago'],
  ]);
  expect(isPast(all[0], TODAY)).toBe(true);
});

test.each([
  ['2027-01-11', 'You can still do this'],
  ['2027-01-12', 'For today'],
  ['2027-01-13', 'By tomorrow'],
  ['2027-01-15', 'By Friday'],
  ['2027-01-19', 'By next Tuesday'],
  ['2027-01-20', 'By Wednesday 20 January'],
])('on a Tuesday, %s is "%s"', (due, words) => {
  expect(tellWhen(due, TODAY)).toBe(words);
});

test('its results are taken for no lesson', () => {
  const progress = NAMES.map((name) => entry(name));
  expect(whatNext(progress)).toEqual(whatNext([]));
  expect(starsIn(progress, STAGES[0])).toBe(0);
  expect(suggest({ progress, due: 0, gamesFinished: 0 })).toBe('begin');
});
