import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeSan, startingPosition } from 'adoube/rules';
import { expect, onTestFinished, test } from 'vitest';
import { predict } from '../src/opponents/model/model.ts';
import { unpackWeights } from '../src/opponents/model/weights-file.ts';

test('training is repeatable, and learns what each rating plays', () => {
  const folder = mkdtempSync(join(tmpdir(), 'adoube-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [pgn, out] = [join(folder, 'games.pgn'), join(folder, 'weights.bin')];
  writeFileSync(
    pgn,
    '[WhiteElo "700"]\n\n1. h4 *\n\n[WhiteElo "1500"]\n\n1. Nc3 *\n\n'.repeat(
      200,
    ),
  );
  function train(seed) {
    spawnSync(process.execPath, [
      'scripts/tool.js',
      'train',
      pgn,
      '--out',
      out,
      '--seed',
      seed,
    ]);
    return readFileSync(out);
  }
  const [first, again, other] = ['1', '1', '2'].map(train);
  expect([first.equals(again), first.equals(other)]).toEqual([true, false]);
  const position = startingPosition();
  const likeliest = (rating) =>
    makeSan(
      position,
      predict(unpackWeights(first), { position, steps: [] }, rating)[0].move,
    );
  expect([700, 1500].map(likeliest)).toEqual(['h4', 'Nc3']);
});
