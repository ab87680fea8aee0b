import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { unwrap } from 'adoube/rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startOf } from '../../exercise/puzzles/tree.ts';
import { sanIn } from '../san.ts';
import { pgnOfSet } from './export.ts';
import { intake, itemsIn } from './test/reading.ts';

const LAWFUL = [
  'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
  'r3k2r/1P6/8/8/3pP3/8/8/R3K2R b KQkq e3 0 31',
  '6k1/5ppp/8/8/8/8/8/RRR3K1 w - - 0 1',
  '1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1',
];
const BARE = [
  'r6r/1P4p1/8/R7/8/8/6p1/R4N1R w - - 0 1',
  '8/8/8/q7/8/8/1P6/K7 b - - 0 1',
];

const SIGNS = [
  ...'{ } " \\ [% ] [#] ( ) ; % $1 1-0 * ? <b> &quot; 🐴 Zoë knight'.split(' '),
  '[%cal Ge2e4]',
  '[Event "x"]',
];
const words = (...gaps) =>
  fc
    .array(
      fc.tuple(fc.constantFrom(...SIGNS), fc.constantFrom('', ' ', ...gaps)),
      { maxLength: 30, size: 'max' },
    )
    .map((all) => all.flat().join('').trim());
const title = words().map((it) => [...it].slice(0, 35).join('').trim());
const comment = words(' ', '\n', '\n\n');
// PGN has the rings before the arrows.
const marks = fc.subarray(['a1', 'e4', 'g1f3', 'h8a1']);

function noteFrom(draw) {
  const note = { comment: draw(() => comment), marks: draw(() => marks) };
  return Object.fromEntries(
    Object.entries(note).filter(([, it]) => it.length > 0),
  );
}

const upTo = (draw, max) => draw(fc.nat, { max });

function lineFrom(draw, start, plies, pupil, mayBranch = true) {
  const moves = start.moves();
  if (plies === 0 || moves.length === 0) return [];
  const move = moves[upTo(draw, moves.length - 1)];
  const instead = Array.from({ length: mayBranch ? upTo(draw, 2) : 0 }, () => {
    const [head, ...tail] = lineFrom(
      draw,
      start,
      1 + upTo(draw, 1),
      pupil,
      false,
    );
    const isRight = start.turn === pupil && draw(fc.boolean);
    return [{ ...head, ...(isRight && { isRight }) }, ...tail];
  });
  const node = {
    move: sanIn(start, move),
    ...noteFrom(draw),
    ...(instead.length > 0 && { instead }),
  };
  return [node, ...lineFrom(draw, unwrap(start.play(move)), plies - 1, pupil)];
}

function itemFrom(draw, fens) {
  const fen = fens[upTo(draw, fens.length - 1)];
  const isAlone = BARE.includes(fen) && draw(fc.boolean);
  const first = startOf({ fen, isAlone });
  const lead = !isAlone && draw(fc.boolean) && first.moves()[upTo(draw, 3)];
  const start = lead ? unwrap(first.play(lead)) : first;
  const isShown = upTo(draw, 5) === 5;
  const plies = upTo(draw, 3) + Number(isShown);
  const named = draw(() => title);
  return {
    id: 'x',
    ...(named && { title: named }),
    fen,
    ...(lead && { played: sanIn(first, lead) }),
    ...noteFrom(draw),
    moves: lineFrom(draw, start, plies, start.turn),
    ...(isAlone && { isAlone }),
    ...(isShown && { isShown }),
  };
}

const setsOn = (fens) =>
  fc.gen().map((draw) => ({
    title: draw(() => title),
    items: [itemFrom(draw, fens), itemFrom(draw, fens)],
  }));

test('a set reads back as it was', async () => {
  await fc.assert(
    fc.asyncProperty(setsOn([...LAWFUL, ...BARE]), async (set) => {
      expect(await intake(await pgnOfSet(set))).toEqual({
        sets: [set],
        remarks: [],
      });
    }),
    { seed: 20, numRuns: 60, endOnFailure: true },
  );
});

const PGN_EXTRACT = process.env.ADOUBE_PGN_EXTRACT ?? '/usr/games/pgn-extract';

test.skipIf(!existsSync(PGN_EXTRACT))('pgn-extract reads it', async () => {
  const sets = fc.sample(setsOn(LAWFUL), { seed: 20, numRuns: 10 });
  const input = (await Promise.all(sets.map((it) => pgnOfSet(it)))).join('');
  const { stdout, stderr } = spawnSync(PGN_EXTRACT, ['-s', '-w9999'], {
    input,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  expect(stdout.match(/^\[StudyName /gm)).toHaveLength(20);
});

test('Adoube’s exercises come back as its own, or without their tag as the teacher’s', async () => {
  const items = ['puzzle:000bb77a', 'attack/attackers'].map((name) => ({
    id: 'x',
    name,
  }));
  const pgn = await pgnOfSet({ title: 'Borrowed', items });
  expect(await itemsIn(pgn)).toEqual(items);
  const [puzzle, step] = await itemsIn(pgn.replaceAll('Exercise "', '$&gone-'));
  expect(puzzle.moves.map(({ move }) => move)).toEqual([
    'Rd7+',
    'Ke5',
    'Re7+',
    'Kf5',
    'Rxe3',
  ]);
  expect(step.comment).toMatch(/Answer: .*[a-h][1-8]/);
});
