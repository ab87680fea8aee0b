import { expect, test } from 'vitest';
import { cellOf, cellsOf, type Deed, tallyOf, triesIn } from './tries.ts';

const deeds = (story: string) =>
  story
    .split(' ')
    .filter(Boolean)
    .map((kind, at) => ({ kind, at, answer: `answer ${at}` }) as Deed);

test.each([
  ['', 'unreached', false, 0, 0],
  ['solved', 'right', true, 0, 0],
  ['solved missed wrong hint helped', 'right', true, 0, 0],
  ['skipped solved', 'right', true, 0, 0],
  ['helped', 'helped', true, 0, 0],
  ['hint', 'helped', false, 0, 1],
  ['hint hint helped', 'helped', true, 0, 2],
  ['hint hint missed', 'helped', false, 0, 2],
  ['hint skipped solved', 'helped', true, 0, 1],
  ['hint skipped', 'skipped', false, 0, 1],
  ['missed', 'wrong', false, 0, 0],
  ['missed helped', 'wrong', true, 0, 0],
  ['missed wrong wrong hint skipped', 'wrong', false, 2, 1],
  ['missed wrong skipped solved', 'wrong', true, 1, 0],
])('"%s" is %s', (story, state, isSolved, wrongs, hints) => {
  const cell = cellOf(deeds(story));
  expect(cell).toMatchObject({ state, isSolved, wrongs, hints });
  expect(cellOf(deeds(story).reverse())).toEqual(cell);
});

test('every kind of record counts, from the time that the teacher chose', () => {
  const puzzle = { id: 'p', fen: '', moves: [], rating: 0, themes: [] };
  const set = { skill: 'forks', exercise: '1', grade: 1 };
  const tries = triesIn({
    progress: [{ step: 'rook/a', result: 'solved', at: 1 }],
    practice: [
      { kind: 'puzzle', puzzle, result: 'helped', at: 6 },
      { kind: 'set', ...set, result: 'solved', at: 7 },
      { kind: 'drill', drill: 'rook/a', result: 'solved', at: 8 },
    ],
    wrongAnswers: [{ exercise: 'rook/a', answer: 'a1b2', at: 9 }],
    hints: [{ exercise: 'puzzle:p', at: 5 }],
  });
  const names = ['rook/a', 'puzzle:p', 'set:forks/1', 'rook/b'];
  const states = (from: number) =>
    cellsOf(tries, names, from).map(({ state }) => state);
  expect(states(0)).toEqual(['right', 'helped', 'right', 'unreached']);
  expect(states(7)).toEqual(['wrong', 'unreached', 'right', 'unreached']);
  expect(tallyOf(cellsOf(tries, names, 0))).toEqual({ done: 3, of: 4 });
});
