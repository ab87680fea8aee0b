import { expect, test } from 'vitest';
import { questionOf } from '../questions.ts';
import { practiceOnOffer, puzzlesOnOffer, stepsOnOffer } from './offers.ts';

test.each([
  ['a lesson', () => stepsOnOffer('rook')],
  ['a test', () => stepsOnOffer('attack-test')],
  ['a set that was made', () => practiceOnOffer('trades')],
  ['a set of puzzles', () => practiceOnOffer('forks')],
  ['a theme', () => puzzlesOnOffer('smotheredMate')],
])('what is offered from %s opens by its name', async (_, load) => {
  const offers = await load();
  for (const { name, exercise } of [offers[0], offers.at(-1)])
    expect((await questionOf({ id: '', name })).exercise).toEqual(exercise);
});
