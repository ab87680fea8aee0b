import { expect, test } from 'vitest';
import { boardOf, describeSeat, pointsInWords } from './round.ts';

const [ann, ben] = ['Ann', 'Ben'].map((name) => ({ id: name, name }));
const wooden = { board: 2, white: ann, black: ben, gameId: null, result: null };
const roundOf = (board) => ({ at: 0, boards: [{ ...wooden, ...board }] });

test.each([
  ['Ann', {}, /^You have White against Ben, on board 2\. Play on a wooden/],
  ['Ben', { gameId: 'g', isLive: true }, /^You have Black against Ann.* 2\.$/],
  ['Ann', { result: '1-0' }, /^You won against Ben/],
  ['Ben', { result: '1-0' }, /^Ann won/],
  ['Ben', { result: '0-1' }, /^You won against Ann/],
  ['Ann', { result: '0-1' }, /^Ben won/],
  ['Ben', { result: '1/2-1/2' }, /^You drew with Ann/],
  ['Ann', { gameId: 'g', isLive: false }, /with Ben was called off/],
  ['Ann', { black: null }, /sit this round out, and get a point/],
  ['Cy', {}, /not in this round/],
])('tells %s of %j', (id, board, words) => {
  expect(describeSeat(id, boardOf(id, roundOf(board)))).toMatch(words);
});

test('writes halves as chess players do', () => {
  expect([0, 0.5, 1, 2.5].map(pointsInWords)).toEqual(['0', '½', '1', '2½']);
});
