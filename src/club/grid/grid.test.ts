import { expect, test } from 'vitest';
import { endOfDay } from '../homework/due.ts';
import { gridCellOf, slipsIn } from './grid.ts';
import type { Deed } from './tries.ts';

const wrong = (answer: string, at = 0): Deed => ({ kind: 'wrong', answer, at });

test('the same squares in another order are the same answer', () => {
  const column = [
    { pupilId: 'amy', deeds: [wrong('a1'), wrong('c3 b2', 1)] },
    { pupilId: 'ben', deeds: [wrong('b2 c3')] },
  ];
  expect(slipsIn(column)[0]).toEqual({
    answer: 'b2 c3',
    pupilIds: ['amy', 'ben'],
  });
});

test('work is late from the midnight that ends its day, and doing it again is not', () => {
  const lateFrom = endOfDay('2027-03-28');
  const solved = (time: string): Deed => ({
    kind: 'solved',
    at: new Date(time).getTime(),
  });
  const [evening, night] = ['2027-03-28T23:59', '2027-03-29T00:00'].map(solved);
  const isLate = (...deeds: (Deed | undefined)[]) =>
    gridCellOf(
      deeds.filter((it) => !!it),
      lateFrom,
    ).isLate;
  expect([isLate(evening, night), isLate(night), isLate()]).toEqual([
    false,
    true,
    false,
  ]);
});
