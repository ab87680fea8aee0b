import { unwrap } from 'adoube/rules';
import { expect, test } from 'vitest';
import { taskOf } from '../task-of.ts';
import { tellVerdict } from '../tell/tell.ts';
import { moveNamed } from './tree.ts';

const FORK = 'r3r3/8/8/3N4/8/8/8/8';
const CAPTURE = '8/8/1p3q2/2p5/3B4/8/1p6/8';
const RUNNER = '8/8/8/8/7R/8/1p6/8';
const LOOSE = '8/8/2b5/8/8/5R2/8/N7';

test.each([
  [FORK, 'Nc7', 'Ne7', 'bare-unsafe'],
  [FORK, 'Nc7', 'Nf6', 'bare-attacks-less'],
  [CAPTURE, 'Bxf6', 'Bxc5', 'bare-costly'],
  [CAPTURE, 'Bxf6', 'Bg1', 'bare-takes-nothing'],
  ['8/8/5n2/8/3B4/8/5p2/8', 'Bxf2', 'Be3', 'bare-promotes'],
  ['8/p5n1/8/8/3B4/8/8/8', 'Bxg7', 'Bxa7', 'bare-takes-less'],
  ['8/P7/8/8/8/8/7P/8', 'a8=Q', 'h3', 'bare-unpromoted'],
  [RUNNER, 'Rh1', 'Rh2', 'bare-promotes'],
  [LOOSE, 'Rc3', 'Nc2', 'bare-left'],
  [LOOSE, 'Rc3', 'Rf8', 'bare-other'],
  // The answer gives a piece away, so safety is not the question.
  [FORK, 'Ne7', 'Ne3', 'bare-other'],
])('on %s, with %s wanted, %s is %s', (board, answer, san, kind) => {
  const goal = { kind: 'line', moves: [{ move: answer }] };
  const task = taskOf({ id: 'own', fen: `${board} w`, goal });
  const move = moveNamed(task.situation, san);
  const verdict = task.judge(unwrap(task.situation.play(move)), [move]);
  expect(verdict).toMatchObject({ outcome: 'wrong', fault: { kind } });
  expect(tellVerdict(verdict, 'white').words.text).toMatch(/^[A-Z].*\.$/);
});
