import { readFileSync } from 'node:fs';
import { makeSan, parseTimeControl } from 'adoube/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameOf, START, walks } from '../../packages/rules/test/positions.ts';
import { seeded } from '../../tools/seeded.ts';
import { acceptsDraw, claimThatSuits, thinkingTime } from './conduct.ts';
import { dialsFor } from './dials.ts';
import { humanOpponent, leadOf } from './human.ts';
import { FEATURES } from './model/layout.ts';
import { predict, sampleOf } from './model/model.ts';
import { packWeights, unpackWeights } from './model/weights-file.ts';
import { situationOf } from './opponent.ts';
import { suggestedRung } from './suggest.ts';

const file = readFileSync('src/opponents/model/weights.bin');
const weights = unpackWeights(file);

async function choices(rating, game, count = 200) {
  const opponent = humanOpponent(
    { weights: async () => weights, random: seeded(1) },
    rating,
  );
  const sans = [];
  while (sans.length < count)
    sans.push(
      makeSan(game.position, await opponent.chooseMove(situationOf(game))),
    );
  return sans;
}

describe('the model', () => {
  test('gives every legal move a probability, in any position', () => {
    const holds = (positions) => {
      const position = positions.findLast((it) => it.legalMoves().length > 0);
      const candidates = predict(weights, { position, steps: [] }, 1000);
      expect(candidates.map(({ move }) => move)).toEqual(
        expect.arrayContaining(position.legalMoves()),
      );
      expect(
        candidates.reduce((sum, it) => sum + it.probability, 0),
      ).toBeCloseTo(1);
      expect(Math.max(...sampleOf(position, []))).toBeLessThan(FEATURES);
    };
    fc.assert(fc.property(walks(120), holds));
  });

  test('sees a position alike from either side', () => {
    const chances = (moves, fen) =>
      predict(weights, situationOf(gameOf(moves, fen)), 900).map((it) =>
        it.probability.toFixed(4),
      );
    expect(chances('e4 d5 exd5', START)).toEqual(
      chances('e5 d4 exd4', START.replace(' w ', ' b ')),
    );
  });

  test('ships within 300 KB, in a file that knows its model', () => {
    expect(file.length).toBeLessThanOrEqual(300_000);
    expect(
      unpackWeights(packWeights(weights)).every(
        (it, i) => Math.abs(it - weights[i]) < 1e-5,
      ),
    ).toBe(true);
    expect(() => unpackWeights(file.subarray(1))).toThrow(/not for this model/);
  });
});

describe('a rung', () => {
  test('takes a queen back more often, the higher it is', async () => {
    const game = gameOf('e4 e5 Qh5 Nc6 Qxe5+');
    const share = async (rating) =>
      (await choices(rating, game)).filter((it) => it === 'Nxe5').length;
    const [low, high] = [await share(200), await share(1200)];
    expect(low).toBeLessThan(high - 40);
  });

  test('varies its opening', async () => {
    expect(new Set(await choices(1200, gameOf(''))).size).toBeGreaterThan(4);
  });

  test('from 800 up does not stalemate when it is ahead', async () => {
    const game = gameOf('', '7k/8/6K1/8/p7/P7/8/5Q2 w - -');
    expect(await choices(200, game, 400)).toContain('Qf7');
    expect(await choices(800, game, 400)).not.toContain('Qf7');
  });

  test('lies between its neighbours at any rating', () => {
    expect(dialsFor(500)).toMatchObject({
      told: 800,
      whim: expect.closeTo(0.2),
      finishes: false,
    });
    expect(dialsFor(9999)).toEqual(dialsFor(1600));
  });
});

describe('conduct', () => {
  const accepts = (game, color, now = 0) =>
    acceptsDraw(game, color, leadOf(game.position, color), now);

  test('a draw is taken when behind or played out, and else refused', () => {
    expect(accepts(gameOf('e4 e5'), 'black')).toBe(false);
    expect(accepts(gameOf('', '3rk3/p7/8/8/8/8/P7/2R1K3 w - -'), 'black')).toBe(
      true,
    );
    const hanging = gameOf('e4 e5 Qh5 Nc6 Qxe5+');
    expect([accepts(hanging, 'black'), accepts(hanging, 'white')]).toEqual([
      false,
      true,
    ]);
  });

  test('it plays on against a flag that is about to fall', () => {
    const game = gameOf('', '3rk3/p7/8/8/8/8/P7/2R1K3 w - -', {
      timeControl: parseTimeControl('60'),
    });
    expect(accepts(game, 'black', 50_000)).toBe(false);
  });

  test('a claim is made unless it is ahead', () => {
    const twice = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1';
    expect(
      [3, 0].map((lead) => claimThatSuits(gameOf(`${twice} Ng8`), lead)?.type),
    ).toEqual([undefined, 'claim']);
    expect(
      [0, -3].map((lead) => claimThatSuits(gameOf(twice), lead)?.move?.to),
    ).toEqual([undefined, 'g8']);
  });

  test('it hurries when it is short of time', () => {
    const game = gameOf('', START, { timeControl: parseTimeControl('60') });
    expect(thinkingTime(game, 0, 0.5)).toBeGreaterThan(450);
    expect(thinkingTime(game, 58_000, 0.5)).toBeLessThanOrEqual(50);
  });
});

test('the suggestion is the nearest rung, and moves after a run', () => {
  const games = (against, scores) =>
    [...scores].map((it) => ({ against, score: Number(it) }));
  const settled = games(800, '10'.repeat(20));
  const after = (scores) =>
    suggestedRung([...settled, ...games(800, scores)]).name;
  expect(suggestedRung([]).name).toBe('Pip');
  expect(['11', '111', '100', '1000'].map(after)).toEqual([
    'Fern',
    'Bramble',
    'Fern',
    'Clover',
  ]);
  expect(suggestedRung(games(200, '000')).name).toBe('Pip');
});
