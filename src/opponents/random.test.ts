import { parseFen, startGame, unwrap } from 'adoube/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomOpponent } from './random.ts';

const gameAt = (fen) => startGame({ position: unwrap(parseFen(fen)) });

test('it plays every legal move at times, and a capture most often', async () => {
  const draws = fc.sample(fc.noBias(fc.nat(999)), 2000);
  const pip = randomOpponent({ random: () => draws.pop() / 1000 });
  const game = gameAt('4k3/8/8/3pP3/8/8/8/4K3 w - d6');
  const targets = [];
  for (let i = 0; i < 1000; i++) targets.push((await pip.chooseMove(game)).to);
  expect(new Set(targets).size).toBe(game.position.legalMoves().length);
  expect(targets.filter((to) => to === 'd6').length).toBeGreaterThan(700);
});

test('it takes a draw unless it is ahead', async () => {
  const game = gameAt('4k3/8/8/8/8/8/4P3/4K3 w - -');
  expect(await randomOpponent({}).acceptsDraw(game, 'black')).toBe(true);
  expect(await randomOpponent({}).acceptsDraw(game, 'white')).toBe(false);
});
