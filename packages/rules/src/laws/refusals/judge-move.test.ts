import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, gameOf, START, walks } from '../../../test/positions.ts';
import { act, explain, judgeMove, SQUARES } from '../../index.ts';

const cases = readFileSync(
  new URL('../../../test/refusals.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('$id', ({ fen, move, legal, article, squares, words }) => {
  const { ok, error } = judgeMove(at(fen), move);
  expect(ok).toBe(legal ?? false);
  if (ok) return;
  expect(`${error.article}.`.startsWith(`${article}.`)).toBe(true);
  expect(error.squares).toEqual(expect.arrayContaining(squares));
  for (const word of words) {
    expect(explain(error).message).toMatch(new RegExp(word, 'i'));
  }
});

const PAWNS = '4k3/P7/8/1nPpP3/6p1/3b1P1P/1P1P4/4K3 w - -';
const HOME = '4k3/8/8/8/8/8/8/R3K2R w';

const CAUSES = [
  [START, 'e4e5', 'empty-square'],
  [START, 'e2e2', 'not-moved'],
  [START, 'e2e5', 'pawn-too-far'],
  [START, 'e2f4', 'pawn-off-course'],
  [PAWNS, 'e5e4', 'pawn-backwards'],
  [PAWNS, 'e5f5', 'pawn-sideways'],
  [PAWNS, 'f3f5', 'pawn-late-double-step'],
  [PAWNS, 'd2d4', 'pawn-cannot-jump'],
  [PAWNS, 'd2d3', 'pawn-blocked'],
  [PAWNS, 'f3d5', 'pawn-distant-capture'],
  [PAWNS, 'c5b6', 'en-passant-not-a-pawn'],
  [PAWNS, 'e5d6', 'en-passant-late'],
  ['4k3/8/8/8/3pP3/8/8/4K3 w - -', 'e4d5', 'pawn-nothing-to-capture'],
  ['4k3/8/8/3pP3/8/8/8/4K3 w - d6', 'e5d5', 'en-passant-wrong-square'],
  ['6k1/8/8/K2pP2r/8/8/8/8 w - d6', 'exd6', 'en-passant-exposes-king'],
  [PAWNS, 'a8', 'promotion-missing'],
  [PAWNS, 'a8=K', 'promotion-wrong-piece'],
  [PAWNS, 'e6=Q', 'promotion-too-soon'],
  [START, 'g1f3q', 'promotion-not-a-pawn'],
  [PAWNS, 'g4', 'capture-needs-file'],
  [PAWNS, 'Qd4', 'no-such-piece'],
  ['4k3/8/8/8/8/8/8/1N2KN2 w - -', 'Nd2', 'ambiguous'],
  ['4k3/8/8/8/8/8/8/r3K3 w - -', 'Kf1', 'king-stays-in-line'],
  ['4r1k1/8/8/8/8/8/4R3/4K3 w - -', 'Ra2', 'pinned-to-line'],
  ['4r1k1/8/8/8/1b6/8/4R3/4K3 w - -', 'Rd2', 'pinned'],
  ['4k3/8/8/8/8/8/8/R2K3R w - -', 'O-O', 'castling-king-moved'],
  [`${HOME} Q -`, 'e1g1', 'castling-rook-moved'],
  [`${HOME} - -`, 'e1h1', 'castling-right-lost'],
  ['4k3/8/8/8/8/8/8/R3K3 w Q -', 'O-O', 'castling-no-rook'],
  [`${HOME} KQ -`, 'e1b1', 'castling-wrong-distance'],
  [`${HOME} KQ -`, 'h1e1', 'castling-rook-first'],
  [`${HOME} KQ -`, 'Kg1', 'castling-notation'],
  ['4k3/8/8/8/8/8/8/RN2K3 w Q -', 'e1c1', 'castling-blocked'],
  ['4r1k1/8/8/8/8/8/8/4K2R w K -', 'O-O', 'castling-in-check'],
  ['3rk3/8/8/8/8/8/8/R3K3 w Q -', 'O-O-O', 'castling-through-attack'],
  ['4k3/8/8/8/8/8/8/qRK5 w B -', 'O-O-O', 'castling-into-attack'],
];

test.each(CAUSES)('in %s, %s is refused as %s', (fen, move, kind) => {
  expect(judgeMove(at(fen), move).error.kind).toBe(kind);
});

test('each cause has a headline and a sentence of its own', () => {
  const texts = CAUSES.map(([fen, move]) =>
    explain(judgeMove(at(fen), move).error).text.replace(/[a-h][1-8]/g, ''),
  );
  expect(new Set(texts).size).toBe(CAUSES.length);
});

test('a ruling speaks to its viewpoint', () => {
  const { error } = judgeMove(
    gameOf('e4 e5 Nf3 Nc6 Bb5 d6 O-O').position,
    'Nd4',
  );
  expect(error).toMatchObject({
    squares: ['c6', 'b5', 'e8', 'd4'],
    crosses: ['d4'],
    arrows: [{ from: 'b5', to: 'e8' }],
  });
  expect(explain(error, 'black').message).toBe(
    'Your knight is pinned. If the knight on c6 moved, the bishop on b5 would attack your king. Another piece has to move.',
  );
  expect(explain(error, 'white').headline).toBe("Black's knight is pinned");
});

test('a bare square is explained as the capture that it must mean', () => {
  const { error } = judgeMove(at('8/8/8/K2pP2r/8/8/8/7k w - d6'), 'd6');
  expect(error.kind).toBe('en-passant-exposes-king');
});

test('of two bishops, the one on the right colour is meant', () => {
  expect(judgeMove(at(START), 'Bd5').error.piece.square).toBe('f1');
});

describe('in a game, the earlier moves sharpen the cause', () => {
  test.each([
    ['e4 e5 Nf3 Nf6 Be2 Be7 Kf1 a6 Ke1 a5', 'O-O', 'castling-king-moved'],
    [
      'a4 a6 Ra2 a5 e3 e6 Nf3 d6 Be2 c6 Rg1 b6 Rh1 h6',
      'O-O',
      'castling-rook-moved',
    ],
    ['e4 d6 e5 d5', 'exd6', 'en-passant-single-step'],
    ['e4 d5 e5 a6', 'exd6', 'en-passant-late'],
  ])('%s, then %s', (moves, move, kind) => {
    expect(act(gameOf(moves), { type: 'move', move }).error.kind).toBe(kind);
  });
});

function faultsIn(position, move) {
  const { ok, error } = judgeMove(position, move);
  if (ok) return [];
  const { message } = explain(error, position.turn);
  const isWhole =
    /^[A-Z].*[.?]$/.test(message) &&
    !/undefined|NaN|\[object| {2}| \.|\. [a-z]/.test(message) &&
    message.split(' ').length <= 40 &&
    error.squares.every((square) => SQUARES.includes(square));
  return isWhole ? [] : [[move, message]];
}

test('every from-to pair is legal, or is refused in whole sentences', () => {
  fc.assert(
    fc.property(walks(40), (positions) => {
      const position = positions.at(-1);
      const moves = position.board
        .pieces()
        .flatMap(({ square: from }) => SQUARES.map((to) => ({ from, to })));
      expect(moves.flatMap((move) => faultsIn(position, move))).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('every SAN is legal, or is refused in whole sentences', () => {
  const stems = ['', 'N', 'B', 'R', 'Q', 'K', 'dx', 'bx', 'Ra', 'N1', 'Qa1'];
  const texts = SQUARES.flatMap((to) => [
    ...stems.map((stem) => stem + to),
    `${to}=Q`,
  ]).concat('O-O', 'O-O-O');
  fc.assert(
    fc.property(walks(40), (positions) => {
      const position = positions.at(-1);
      expect(texts.flatMap((text) => faultsIn(position, text))).toEqual([]);
    }),
    { numRuns: 60 },
  );
});
