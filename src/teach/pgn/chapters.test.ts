import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import say from '#words/set-files';
import { tryMoves } from '../../exercise/puzzles/test/solving.ts';
import { taskOf } from '../../exercise/task-of.ts';
import {
  tellQuestion,
  tellReply,
  tellVerdict,
} from '../../exercise/tell/tell.ts';
import { exerciseOfOwn } from '../questions.ts';
import { chaptersOf } from './chapters.ts';

const STUDY = readFileSync(new URL('test/study.pgn', import.meta.url), 'utf8');
const chapters = [...chaptersOf(STUDY)];
const taskIn = ({ value }) => taskOf(exerciseOfOwn(value));
const [fork, , defence, bare] = chapters.map(taskIn);

const first = (pgn) => chaptersOf(pgn).next().value;
const taskFor = (pgn) => taskIn(first(pgn));
const toldOf = (task, moves) =>
  tellVerdict(tryMoves(task, moves).verdict, task.situation.turn);

test('each chapter is an exercise, or a slide if it has no answer', () => {
  expect(
    chapters.map(({ study, title, value }) => [
      study,
      title,
      value.played,
      value.moves.length,
    ]),
  ).toEqual([
    ['Tuesday club', 'The knight fork', undefined, 4],
    ['Tuesday club', 'Welcome', undefined, 0],
    ['Tuesday club', 'Stop the mate', 'Qh5', 3],
    ['Tuesday club', 'Hungry rook', undefined, 3],
    ['Tuesday club', 'Watch', 'e4', 0],
  ]);
  const windows = `\ufeff${STUDY.replaceAll('\n', '\r\n')}`;
  expect([...chaptersOf(windows)]).toEqual(chapters);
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
  const outcome = (pgn, move) =>
    tryMoves(taskFor(start + pgn), move).verdict.outcome;
  expect(outcome('1. Ra8# (1. Rb8#?) *', 'Rc8#')).toBe('right');
  expect(outcome('1. Ra8# (1. Rb8#?) *', 'Rb8#')).toBe('wrong');
  expect(outcome('1. Ra8# (1. Rb8# { Also mate. }) *', 'Rb8#')).toBe('right');
  const lesson =
    '[ChapterMode "gamebook"] 1. Ra8# (1. Rb8# { Use the other rook. })';
  expect(outcome(lesson, 'Rb8#')).toBe('wrong');
});

test.each([
  ['1. e4 (1. d4 (1. c4!) d5) e5', 'c4'],
  ['1. e4 (1. d4! -- 2. c4) (1. --) e5', 'd4'],
  ['[Orientation "black"] 1. e4', 'e4'],
  ['[FEN "4k3/8/8/8/8/8/8/4K2R w K -"] 1. 0-0', 'O-O'],
  ['[Variant "Chess960"][FEN "4k3/8/8/8/8/8/8/1R3KR1 w KQ -"] 1. O-O', 'f1g1'],
  ['[FEN "8/1P6/8/8/8/8/8/8 w - - 0 1"] 1. b8=N', 'b7b8n'],
  ['[FEN "8/8/8/8/8/8/r6r/K7 b - - 0 1"] 1... Rhb2', 'h2b2'],
  ['[FEN "8/8/8/p2p4/8/8/8/R7 w"] 1. Rxa5 -- 2. Rxd5', 'Rxa5 Rxd5'],
  ['[FEN "8/8/8/8/8/8/8/n7 b"] 1... Nb3 2. -- Nd4 3. --', 'Nb3 Nd4'],
])('%s is solved by %s', (pgn, moves) => {
  expect(tryMoves(taskFor(pgn), moves).verdict.outcome).toBe('right');
});

test.each([
  ['1. e4 e5 2. Bc5', 'unreadable', /Line 1: 2\. Bc5 cannot be played/],
  ['1. e4 (1. e5!)', 'unreadable', /e5 cannot be played/],
  ['[FEN "nonsense"] 1. e4', 'unreadable', /FEN/],
  ['[Variant "Atomic"] 1. e4', 'unreadable', /Atomic/],
  ['Dear parents, there is no club today.', 'unreadable', /Line 1/],
  ['1. e4 -- 2. d4', 'null-move', /pass/],
  ['[FEN "8/8/8/8/8/8/8/R7 w"] 1. Rb2', 'unplayable', /Rb2/],
  ['[FEN "8/8/8/8/8/8/8/R6R w"] 1. Rb1', 'unplayable', /Rb1/],
  [
    '[Variant "Horde"][FEN "4k3/8/8/8/8/8/P7/8 w"] 1. a3',
    'unreadable',
    /Horde/,
  ],
  ['[FEN "4k3/8/8/8/8/8/8/K3R3 w"] 1. Kb1', 'unreadable', /check/],
  [
    `${'Nf3 (Nf3 Nf6 (Nf6 Ng1 (Ng1 Ng8 (Ng8 '.repeat(30)}${')'.repeat(120)}`,
    'too-deep',
    /100/,
  ],
])('%#: a chapter that is refused names the cause', (pgn, kind, words) => {
  const { error } = first(pgn);
  expect(error.kind).toBe(kind);
  expect(say.about(error)).toMatch(words);
});

test.each([
  ['a lesson with no Orientation', '[ChapterMode "gamebook"] 1. e4 e5', 'e4'],
  [
    'one with a wrong try',
    '[ChapterMode "gamebook"] 1. e4 (1. a4) e5',
    undefined,
  ],
  ['Chess.com’s puzzle', '[FULL "1. e4 e5"] 1. e4 (1. a4) e5', 'e4'],
  ['a blunder', '1. f3?? e5 2. e4', 'f3'],
  ['being mated', '[Orientation "white"] 1. f3 e5 2. g4 Qh4# *', 'f3'],
  ['a plain line', '1. e4 e5', undefined],
])('whether the first move only leads in: %s', (_, pgn, played) => {
  expect(first(pgn).value.played).toBe(played);
});

test('a whole game is only shown, unless ChessBase asks a question in it', () => {
  const game = '[Result "0-1"] 1. f3 e5 2. g4 {[#] Oh\ndear. ASK} Qh4# 0-1';
  expect(first(game).value).toMatchObject({
    isShown: true,
    moves: { length: 4 },
  });
  const asked = game.replace(
    'ASK',
    '[%tqu "En","Mate [in one]?","","","d8h4","",10]',
  );
  expect(first(asked).value).toEqual({
    fen: 'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2',
    played: 'g4',
    comment: 'Oh dear. Mate [in one]?',
    moves: [{ move: 'Qh4#' }],
  });
});

test('an older export from Lichess names the study in its Event', () => {
  const pgn =
    '[Event "Forks: One: a knight"][Site "https://lichess.org/study/a/b"] *';
  expect(first(pgn)).toMatchObject({ study: 'Forks', title: 'One: a knight' });
});
