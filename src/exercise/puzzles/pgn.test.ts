import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { LINE_GOALS } from '../goals/lines.ts';
import { taskOf } from '../task-of.ts';
import { tellQuestion, tellReply, tellVerdict } from '../tell/tell.ts';
import { exercisesOfPgn, tellChapterFault } from './pgn.ts';
import { tryMoves } from './test/solving.ts';

const STUDY = readFileSync(new URL('test/study.pgn', import.meta.url), 'utf8');
const chapters = exercisesOfPgn(STUDY);
const [fork, , defence, bare] = chapters.map((it) => it.ok && taskOf(it.value));

const taskFor = (pgn) => taskOf(exercisesOfPgn(pgn)[0].value);
const toldOf = (task, moves) =>
  tellVerdict(tryMoves(task, moves).verdict, task.situation.turn);

test('each chapter is an exercise, or says why not', () => {
  expect(
    chapters.map(({ title, value, error }) => [title, value?.id ?? error.kind]),
  ).toEqual([
    ['The knight fork', 'fork0001'],
    ['Welcome', 'no-moves'],
    ['Stop the mate', 'stop0003'],
    ['Hungry rook', 'bare0004'],
    ['Watch', 'no-learner-move'],
  ]);
  const windows = `\ufeff${STUDY.replaceAll('\n', '\r\n')}`;
  expect(exercisesOfPgn(windows)).toEqual(chapters);
});

test('its goal is JSON that a lesson could hold', () => {
  for (const { value } of chapters.filter(({ ok }) => ok)) {
    const json = JSON.parse(JSON.stringify(value.goal));
    expect(z.union(LINE_GOALS).parse(json)).toEqual(value.goal);
  }
});

test.each([
  ['Nc7+', undefined, fork],
  ['Nc7+ Kd7 Nxa8', 'line-found', fork],
  ['Nc7+ Kd7 Nb5', 'not-the-answer', fork],
  ['Nf6+', 'wrong-try', fork],
  ['Ne7', 'not-the-answer', fork],
  ['e4', 'not-the-answer', fork],
  ['g6 Qf3 Nf6', 'line-found', defence],
  ['Qe7', 'line-found', defence],
  ['Qf6', undefined, defence],
  ['Qf6 Nf3 Nge7', 'line-found', defence],
  ['Nf6', 'wrong-try', defence],
  ['Rh1 h4 Rxh4', 'line-found', bare],
  ['Ra5 h4 Rh5', 'line-found', bare],
  ['Rxa6', 'wrong-try', bare],
  ['Rb1', 'bare-try', bare],
])('%s is judged %s', (moves, kind, task) => {
  const { verdict } = tryMoves(task, moves);
  expect(verdict?.kind).toBe(kind);
  if (kind)
    expect(verdict.outcome).toBe(kind === 'line-found' ? 'right' : 'wrong');
});

describe('an author’s words and marks', () => {
  test('ask the question, just as they were written', () => {
    expect(tellQuestion(fork).caption).toBe(
      'Attack two <b>pieces</b> at { $once.',
    );
    expect(fork.scene.sketch.squares).toEqual(['a8', 'e8']);
  });

  test('follow the opponent’s first move', () => {
    expect(defence.scene.orientation).toBe('black');
    expect(defence.before.board.pieceAt('d1').role).toBe('queen');
    expect(tellQuestion(defence).caption).toBe(
      'White’s queen went to h5. What does the queen want?',
    );
    expect(defence.scene.sketch.arrows).toEqual([{ from: 'h5', to: 'f7' }]);
  });

  test('go with each move of the answer, to the last reply', () => {
    const reply = fork.reply(tryMoves(fork, 'Nc7+').trail);
    expect(tellReply(reply, 'white')).toMatchObject({
      praise: 'Both at once!',
      sketch: { arrows: [{ to: 'a8' }, { to: 'e8' }] },
      news: 'Black’s king went to d7. The king steps aside.',
    });
    const { words, frames } = toldOf(fork, 'Nc7+ Kd7 Nxa8');
    expect(words.text).toBe('The rook is yours. Black plays on.');
    expect(frames.map(({ lastMove }) => lastMove.to)).toEqual(['a8', 'c6']);
    expect(fork.solve(fork.situation, [])).toHaveLength(3);
  });

  test('refute a wrong try', () => {
    expect(toldOf(fork, 'Nb6')).toMatchObject({
      words: { text: 'A pawn guards b6.' },
      sketch: { squares: ['a7'], arrows: [{ from: 'a7', to: 'b6' }] },
    });
    expect(toldOf(defence, 'Nf6').frames.at(-1).lastMove.to).toBe('f7');
    expect(toldOf(bare, 'Rxa6').words.text).toBe(
      'Too greedy: that one is guarded.',
    );
  });
});

test('a mate that the author did not think of is right, unless it is called wrong', () => {
  const start = '[FEN "6k1/5ppp/8/8/8/8/8/RRR3K1 w - - 0 1"]';
  const task = taskFor(`${start} 1. Ra8# (1. Rb8# { Use the other rook. }) *`);
  expect(tryMoves(task, 'Rc8#').verdict.outcome).toBe('right');
  expect(tryMoves(task, 'Rb8#').verdict.outcome).toBe('wrong');
});

test.each([
  ['1. e4 (1. d4 (1. c4!) d5) e5', 'c4'],
  ['1. e4 (1. d4! -- 2. c4) (1. --) e5', 'd4'],
  ['[Orientation "black"] 1. e4', 'e4'],
  ['[FEN "4k3/8/8/8/8/8/8/4K2R w K -"] 1. 0-0', 'O-O'],
  ['[Variant "Chess960"][FEN "4k3/8/8/8/8/8/8/1R3KR1 w KQ -"] 1. O-O', 'f1g1'],
  ['[FEN "8/1P6/8/8/8/8/8/8 w - - 0 1"] 1. b8=N', 'b7b8n'],
  ['[FEN "8/8/8/8/8/8/r6r/K7 b - - 0 1"] 1... Rhb2', 'h2b2'],
])('%s is solved by %s', (pgn, moves) => {
  expect(tryMoves(taskFor(pgn), moves).verdict.outcome).toBe('right');
});

test.each([
  ['1. e4 e5 2. Bc5', 'unreadable', /Line 1 .* 2\. Bc5 cannot be played/],
  ['1. e4 (1. e5!)', 'unreadable', /e5 cannot be played/],
  ['[FEN "nonsense"] 1. e4', 'unreadable', /FEN/],
  ['[Variant "Atomic"] 1. e4', 'unreadable', /Atomic/],
  ['Dear parents, there is no club today.', 'unreadable', /Line 1/],
  ['1. e4 -- 2. d4', 'null-move', /pass/],
  ['[FEN "8/8/8/8/8/8/8/R7 w"] 1. Rb2', 'unplayable', /Rb2/],
  ['[FEN "8/8/8/8/8/8/8/R6R w"] 1. Rb1', 'unplayable', /Rb1/],
  ['[FEN "8/8/8/8/8/8/8/R7 w"] { A rook. } *', 'no-moves', /no moves/],
  [`1. e4 ${'(1. d4 '.repeat(200)}${')'.repeat(200)}`, 'too-deep', /100/],
])('%#: a chapter that is refused names the cause', (pgn, kind, words) => {
  const [{ error }] = exercisesOfPgn(pgn);
  expect(error.kind).toBe(kind);
  expect(tellChapterFault(error)).toMatch(words);
});
