import { startingPosition } from 'adoube/rules';
import { afterAll, expect, test } from 'vitest';
import { nodeComputer } from '../../cli/computer.ts';
import { Analyst } from '../../coach/analyst.ts';
import { tryMoves } from '../../exercise/puzzles/test/solving.ts';
import { lineIn } from '../../exercise/setup.ts';
import { taskOf } from '../../exercise/task-of.ts';
import { exerciseOfOwn } from '../questions.ts';
import { itemAt } from './from-game.ts';

const { engine } = nodeComputer(
  Math.random,
  new URL('../../../dist/computer/', import.meta.url),
);
const analyst = new Analyst(engine, new AbortController().signal);
afterAll(() => engine.close());

const game = {
  steps: lineIn(startingPosition(), 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#'),
};

test('a pupil’s mistake becomes a wrong try, and the good moves answers', async () => {
  const item = await itemAt(game, 5, analyst);
  expect(item.played).toBe('Qh5');
  expect(item.moves[0].instead.at(-1)).toEqual([{ move: 'Nf6' }]);
  const task = taskOf(exerciseOfOwn(item));
  const outcomes = ['g6', 'Qe7', 'Nf6', 'a6'].map(
    (it) => tryMoves(task, it).verdict.outcome,
  );
  expect(outcomes).toEqual(['right', 'right', 'wrong', 'wrong']);
});

test('a good move is the answer, and the last position a slide', async () => {
  expect((await itemAt(game, 6, analyst)).moves).toEqual([{ move: 'Qxf7#' }]);
  expect(await itemAt(game, 7, analyst)).toMatchObject({
    played: 'Qxf7#',
    moves: [],
  });
});
