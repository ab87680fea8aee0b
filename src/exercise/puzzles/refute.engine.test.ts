import { readFileSync } from 'node:fs';
import { unwrap } from 'adoube/rules';
import { afterAll, expect, test } from 'vitest';
import { seeded, shuffled } from '../../../tools/seeded.ts';
import { matesIn } from '../../analysis/tactics/forced-mate.ts';
import { materialLead } from '../../analysis/tactics/material.ts';
import { nodeComputer } from '../../cli/computer.ts';
import { Analyst } from '../../coach/analyst.ts';
import { readShipped } from '../../course/puzzles/shipped.ts';
import { taskOf } from '../task-of.ts';
import { tellVerdict } from '../tell/tell.ts';
import { exerciseOfPuzzle } from './puzzle-exercise.ts';
import {
  FORK,
  puzzleOf,
  SCHOLARS,
  TWO_MATES,
  tryMoves,
} from './test/solving.ts';
import { THEMES } from './themes.ts';
import { moveNamed } from './tree.ts';

const { engine } = nodeComputer(
  Math.random,
  new URL('../../../dist/computer/', import.meta.url),
);
const analyst = new Analyst(engine, new AbortController().signal);
afterAll(() => engine.close());

const GUARDED = puzzleOf(
  'deflection',
  'rnbqkbnr/pp2pppp/8/2p5/2B1P3/8/PPP2PPP/RNBQK1NR b KQkq - 0 5',
  'g8f6 c4f7 e8f7 d1d8',
);

const STALE = puzzleOf(
  'mateIn1',
  '6k1/8/6K1/8/8/8/8/5Q2 b - - 0 1',
  'g8h8 f1f8',
);

test.each([
  [SCHOLARS, 'Nf6', { fault: { kind: 'allows-mate' } }, 2],
  [FORK, 'Nc2', { fault: { cause: 'loose' } }, 2],
  [FORK, 'Ne6+', { why: { kind: 'chance-gone' } }, 2],
  [GUARDED, 'Qxd8+', { why: { lapse: 'trade' } }, 2],
  [STALE, 'Qf7', { fault: { kind: 'stalemate' } }, 1],
  [STALE, 'Qh1+', { why: { kind: 'only-check', isSlower: true } }, 2],
  [TWO_MATES, 'Kg2', { why: { kind: 'not-check' } }, 2],
])('%#: %s is refuted on the board', async (puzzle, san, facts, frames) => {
  const task = taskOf(exerciseOfPuzzle(puzzle));
  const verdict = await task.refute(tryMoves(task, san).trail, { analyst });
  expect(verdict).toMatchObject({ outcome: 'wrong', ...facts });
  expect(tellVerdict(verdict, task.situation.turn).frames).toHaveLength(frames);
});

const PUZZLES = readShipped(readFileSync('content/puzzles.csv', 'utf8'));
/** Of each theme. `PUZZLES=1000` tries a wrong move in every puzzle. */
const SAMPLE = Number(process.env.PUZZLES ?? 2);

test('a piece left hanging is told before a longer line', async () => {
  const task = taskOf(
    exerciseOfPuzzle(PUZZLES.find(({ id }) => id === 'b0296e58')),
  );
  const { fault } = await task.refute(tryMoves(task, 'Rb8').trail, { analyst });
  expect(fault).toMatchObject({ victim: { role: 'knight', square: 'g1' } });
  expect(fault.line).toHaveLength(1);
});

test('a pawn that a defence drops is its reason', async () => {
  const task = taskOf(
    exerciseOfPuzzle(PUZZLES.find(({ id }) => id === 'efab37e2')),
  );
  const { fault } = await task.refute(tryMoves(task, 'f5').trail, { analyst });
  expect(fault.line[0].captured).toMatchObject({ role: 'pawn', square: 'f5' });
});

const SHORTFALLS = {
  'not-check': ({ step }) => !step.after.isCheck(),
  'only-check': ({ step }) => step.after.isCheck() && !step.after.isCheckmate(),
  'mate-escaped': ({ answer, why }) => !matesIn(answer.after, why.left),
};

/** The line that is played on the board ends in the mate or the loss that it names. */
function isProved({ kind, step, line }) {
  if (kind === 'stalemate') return step.after.isStalemate();
  const { after } = line.at(-1);
  if (kind === 'allows-mate') return after.isCheckmate();
  const leadOn = ({ board }) => materialLead(board, step.piece.color);
  return leadOn(after) < leadOn(step.before);
}

test.each(THEMES)('$id: a wrong move is told the truth', async ({ id }) => {
  const random = seeded(1);
  const made = PUZZLES.filter(({ themes }) => themes[0] === id);
  for (const puzzle of shuffled(made, random).slice(0, SAMPLE)) {
    const { situation, judge, refute } = taskOf(exerciseOfPuzzle(puzzle));
    const move = shuffled(situation.moves(), random).find(
      (it) => judge(unwrap(situation.play(it)), [it])?.outcome === 'wrong',
    );
    const judged = judge(unwrap(situation.play(move)), [move]);
    const verdict = judged.threat ? judged : await refute([move], { analyst });
    const { step, threat, why } = verdict;
    const {
      fault = threat && {
        step,
        line: threat.line,
        kind: threat.kind === 'mate' ? 'allows-mate' : '',
      },
    } = verdict;
    const holds = fault ? isProved(fault) : SHORTFALLS[why.kind]?.(verdict);
    const { text } = tellVerdict(verdict, situation.turn).words;
    expect
      .soft(holds, `${puzzle.id} ${move.from}${move.to} ${text}`)
      .not.toBe(false);
    expect(text).toMatch(/^[A-Z](?!.*undefined).*[.?]$/);
  }
});

const OPENING = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';
const SPARED =
  'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4';
const BACK_RANK = 'r5k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1';

test.each([
  [BACK_RANK, 'Qd8+ Rxd8 Rxd8#', 'Qd7', { why: { kind: 'mate-escaped' } }],
  [OPENING, 'Nf3', 'b4', { fault: { kind: 'unsafe-square' } }],
  [OPENING, 'Nf3', 'Bc4', { kind: 'not-asked', isSamePiece: false }],
  [OPENING, 'Nf3', 'Ne2', { kind: 'not-asked', isSamePiece: true }],
  // The author has overlooked a mate, so the pupil is not blamed for it.
  [SPARED, 'Qe2', 'Qd1', { kind: 'not-asked' }],
  [
    '8/8/4k3/8/8/3K4/4P3/8 w - - 0 1',
    'Ke4',
    'Kd2',
    { why: { kind: 'now-a-draw' } },
  ],
  [
    '8/4k3/8/8/3K4/4P3/8/8 b - - 0 1',
    'Kd6',
    'Kf8',
    { why: { kind: 'now-lost' } },
  ],
])(
  'in %s an author wants %s, and %s is explained',
  async (fen, line, san, facts) => {
    const moves = line.split(' ').map((move) => ({ move }));
    const task = taskOf({ id: 'own', fen, goal: { kind: 'line', moves } });
    const trail = [moveNamed(task.situation, san)];
    const verdict = await task.refute(trail, { analyst });
    expect(verdict).toMatchObject(facts);
    expect(tellVerdict(verdict, task.scene.orientation).words.text).toMatch(
      /\.$/,
    );
  },
);
