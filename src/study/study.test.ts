import {
  judgeMove,
  makeFen,
  makePgn,
  parseFen,
  parsePgn,
  unwrap,
} from 'adoube/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  enPassantSquares,
  fenOf,
  judge,
  readArrangement,
} from './arrangement.ts';
import { bestLine, figureOf, verdictOn } from './assessment.ts';
import { commentaryOn } from './commentary.ts';
import { deleteFrom, playMove, promote } from './edit.ts';
import { toggleGlyph, toggleShape, withWords } from './notes.ts';
import { paragraphsOf } from './paragraphs.ts';
import {
  alternative,
  before,
  keyOf,
  movesTo,
  placeIn,
  positionIn,
  START,
} from './place.ts';

function at(pgn, key) {
  const tree = parsePgn(pgn)[0].tree();
  return { tree, place: placeIn(tree, key) ?? START };
}

const text = ({ tree }) => makePgn(tree).split('\n\n')[1].replaceAll('\n', ' ');
const path = ({ tree, place }) =>
  movesTo(tree, place)
    .map(({ san }) => san)
    .join(' ');
const play = (study, san) =>
  playMove(study, unwrap(judgeMove(positionIn(study.tree, study.place), san)));
const everyPath = ({ tree }) =>
  paragraphsOf(tree)
    .flat()
    .map(({ place }) => path({ tree, place }))
    .sort();

test('a move is followed if it is known, and else becomes a variation', () => {
  const study = at('1. e4 e5 (1... c5 (1... e6)) 2. Nf3 *', '1');
  expect(play(study, 'e6').tree).toBe(study.tree);
  expect(path(play(study, 'e6'))).toBe('e4 e6');
  expect(text(play(play(study, 'd5'), 'exd5'))).toBe(
    '1. e4 e5 (1... c5 (1... e6)) (1... d5 2. exd5) 2. Nf3 *',
  );
});

test('playing on after a result leaves the main line alone', () => {
  const end = at('1. e4 e5 1-0', '2');
  const once = play(end, 'Nf3');
  expect(text(play({ ...end, tree: once.tree }, 'f4'))).toBe(
    '1. e4 e5 (1... e5 2. Nf3 (2. f4)) 1-0',
  );
});

test('promoting swaps a variation with its parent', () => {
  const promoted = promote(
    at('1. e4 e5 (1... e6) (1... c5 2. c3) 2. Nf3 *', '1.1.2'),
  );
  expect(text(promoted)).toBe('1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. c3 *');
  expect(path(promoted)).toBe('e4 c5 c3');
});

test('deleting a move keeps its alternatives', () => {
  const pgn = '1. e4 e5 (1... e6) (1... c5) 2. Nf3 *';
  expect(text(deleteFrom(at(pgn, '2')))).toBe('1. e4 e6 (1... c5) *');
  expect(text(deleteFrom(at(pgn, '1.0.1')))).toBe(
    '1. e4 e5 (1... c5) 2. Nf3 *',
  );
  expect(path(deleteFrom(at(pgn, '1.0.1')))).toBe('e4');
});

test('up and down go through the moves of one position', () => {
  const { tree, place } = at('1. e4 (1. d4 (1. c4)) *', '0.0.1');
  expect(
    [-1, 1, 2]
      .map((step) => alternative(tree, place, step))
      .map((it) => it && keyOf(it)),
  ).toEqual(['1', '0.0.0.0.1', undefined]);
});

test('random edits lose only what was deleted, and survive saving', () => {
  const edits = fc.array(
    fc.tuple(
      fc.constantFrom('play', 'play', 'back', 'promote', 'delete'),
      fc.nat(2),
    ),
    { maxLength: 60, size: 'max' },
  );
  const holds = (steps) => {
    let study = at('1. e4 (1. d4 (1. c4)) -- 2. a3 *', '0');
    for (const [kind, n] of steps) {
      const [paths, here] = [everyPath(study), path(study)];
      const move = positionIn(study.tree, study.place).legalMoves()[n];
      if (kind === 'back') study = { ...study, place: before(study.place) };
      if (kind === 'play' && move) {
        study = playMove(study, move);
        expect(everyPath(study)).toEqual(
          [...new Set([...paths, path(study)])].sort(),
        );
      }
      if (kind === 'promote') {
        study = promote(study);
        expect([everyPath(study), path(study)]).toEqual([paths, here]);
      }
      if (kind === 'delete' && here) {
        study = deleteFrom(study);
        expect(everyPath(study)).toEqual(
          paths.filter((it) => !`${it} `.startsWith(`${here} `)),
        );
      }
    }
    expect(everyPath(at(makePgn(study.tree), '0'))).toEqual(everyPath(study));
  };
  fc.assert(fc.property(edits, holds), { numRuns: 60 });
});

test('words, shapes and glyphs each leave the others alone', () => {
  const arrow = { color: 'red', from: 'g1', to: 'f3' };
  let study = at('1. e4 $2 $14 { [%clk 0:01:00] [%emt 0:00:02] Old } *', '1');
  study = toggleGlyph(withWords(toggleShape(study, arrow), 'New '), 1);
  expect(text(study)).toBe(
    '1. e4 $1 $14 { [%cal Rg1f3] [%clk 0:01:00] [%emt 0:00:02] New } *',
  );
  study = toggleGlyph(withWords(toggleShape(study, arrow), ''), 14);
  expect(text(study)).toBe('1. e4 $1 { [%clk 0:01:00] [%emt 0:00:02] } *');
});

test('a move is told in words, en passant and null moves too', () => {
  const said = (key) => {
    const study = at('1. e4 -- 2. e5 d5 3. exd6! *', key);
    return commentaryOn(study, positionIn(study.tree, study.place)).words;
  };
  expect(said('2').text).toMatch(/^Black passes/);
  expect(said('5')).toEqual({
    headline: '3. exd6!',
    text: 'White pawn from e5 to d6, takes the pawn. A good move.',
  });
});

test("the engine's scores are given from White's side", () => {
  const position = unwrap(parseFen('r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 7'));
  const line = { rank: 1, depth: 9, moves: ['a8a1'] };
  const mating = bestLine(position, { ...line, score: Infinity, mate: 1 });
  expect([mating.text, verdictOn(mating.evaluation)]).toEqual([
    '7… Ra1#',
    'Black can mate in 1',
  ]);
  expect(figureOf(bestLine(position, { ...line, score: 250 }).evaluation)).toBe(
    '−2.5',
  );
});

test('an arrangement keeps only the rights that its pieces bear out', () => {
  const set = readArrangement('r3k3/8/8/3pP3/8/8/8/R6R w KQkq');
  expect(judge(set).error.map(({ kind }) => kind)).toEqual(['no-king']);
  const mended = {
    ...set,
    board: set.board.with('e1', { color: 'white', role: 'king' }),
  };
  expect(fenOf(mended)).toBe('r3k3/8/8/3pP3/8/8/8/R3K2R w KQq - 0 1');
  expect(enPassantSquares(mended)).toEqual(['d6']);
  const fen = '1rk3r1/8/8/8/8/8/8/1RK3R1 b Gb - 3 9';
  expect(makeFen(judge(readArrangement(fen)).value)).toBe(fen);
});
