import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pagesOf } from '../course/worksheets/pages.ts';
import { itemsIn } from './pgn/test/reading.ts';
import { problemFor } from './worksheet.ts';

const items = await itemsIn(
  readFileSync(new URL('pgn/test/study.pgn', import.meta.url), 'utf8'),
);
const [fork, welcome, defence, bare] = await Promise.all(items.map(problemFor));

test('the question is the teacher’s, under the position that is asked about', () => {
  expect(defence).toMatchObject({
    side: 'Black to move',
    ask: 'What does the queen want?',
    text: 'White’s queen went to h5.',
  });
  expect(welcome).toMatchObject({
    ask: 'Today we look at forks and mates.',
    instruction: '',
  });
});

test('the key has the line, the other answers and every comment', () => {
  expect(fork.answer).toMatch(/Nc7\+.*Kd7.*Nxa8/);
  expect(fork.notes).toEqual([
    'Nc7+: Both at once!',
    'Kd7: The king steps aside.',
    'Nxa8: The rook is yours.',
    'Kc6: Black plays on.',
    'Wrong: Nf6+ Kf7. Nf6+: Only the king is attacked. Kf7: And now the knight must run.',
    'Wrong: Nb6. A pawn guards b6.',
    'Wrong: Ne7.',
  ]);
  expect(defence.others).toMatch(/Qe7.*Qf6|Qf6.*Qe7/);
  expect(bare.answer).toMatch(/^Rook a1 to h1, then their pawn h5 to h4/);
  expect(bare.others).toMatch(/rook a1 to a5/);
});

test('what cannot be played is not printed', async () => {
  expect(
    await problemFor({ ...items[0], moves: [{ move: 'Qh8' }] }),
  ).toBeUndefined();
  expect(await problemFor({ id: 'x', name: 'no/such' })).toBeUndefined();
});

test('a long question has a row to itself, and a very long one a page', () => {
  const cells = [20, 500, 20, 20, 20, 20, 2000, 20].map((letters, number) => ({
    number,
    problem: { ...fork, text: 'a'.repeat(letters) },
  }));
  const numbers = pagesOf(cells).map((page) => page.map((it) => it.number));
  expect(numbers).toEqual([[0, 1], [2, 3, 4, 5], [6], [7]]);
});
