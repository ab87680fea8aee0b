import { parsePosition } from 'adoube/rules';
import { describe, expect, test } from 'vitest';
import { seeded, shuffled } from '../../tools/seeded.ts';
import { tryMoves } from '../exercise/puzzles/test/solving.ts';
import { reduce, startRun } from '../exercise/run/reduce.ts';
import { taskOf } from '../exercise/task-of.ts';
import { tellRun } from '../exercise/tell/run.ts';
import { readArrangement } from '../study/arrangement.ts';
import { choicesAt, isPlayable, movesIn, spotAt, startIn } from './answer.ts';
import * as edit from './edit.ts';
import { nameOf } from './names.ts';
import { judgeStart } from './position.ts';
import { exerciseOfOwn, questionOf } from './questions.ts';
import { sanIn } from './san.ts';
import { isSoundSet } from './schema.ts';
import { problemFor } from './worksheet.ts';

const BACK_RANK = 'r5k1/5ppp/8/8/8/8/3Q1PPP/3R2K1 w - - 0 1';
const apply = (item, ...edits) => edits.reduce((it, next) => next(it), item);

const mate = apply(
  { id: 'a', fen: BACK_RANK, moves: [] },
  edit.addLine([], ['Qd8+'], false),
  edit.addLine(['Qd8+'], ['Rxd8', 'Rxd8#'], false),
  edit.addLine([], ['Qa2', 'Rxa2'], false),
  edit.comment(['Qa2'], 'The rook takes her.'),
  edit.addLine([], ['Qd7'], true),
  edit.addLine(['Qd8+', 'Rxd8'], ['h3'], false),
);

const standings = (item, ...path) =>
  choicesAt(spotAt(startIn(item), path)).map(
    ({ san, standing }) => `${san} ${standing}`,
  );

const verdictOn = (item, moves) =>
  tryMoves(taskOf(exerciseOfOwn(item)), moves).verdict;

test('the runner judges the moves as their teacher counted them', () => {
  expect(standings(mate)).toEqual(['Qd8+ answer', 'Qa2 wrong', 'Qd7 right']);
  expect(standings(mate, 'Qd8+')).toEqual(['Rxd8 reply']);
  expect(standings(mate, 'Qa2')).toEqual(['Rxa2 sequel']);
  expect(verdictOn(mate, 'Qd8+ Rxd8 Rxd8#').outcome).toBe('right');
  expect(verdictOn(mate, 'Qd7').outcome).toBe('right');
  expect(verdictOn(mate, 'Qa2').line[0].node.comment).toMatch(/takes her/);
});

test('a game that is only shown has no right or wrong moves', () => {
  const shown = edit.showOnly(true)(mate);
  expect(standings(shown)).toEqual(['Qd8+ shown', 'Qa2 shown', 'Qd7 shown']);
  expect(edit.showOnly(false)(shown)).toEqual(mate);
});

test('a move that is added twice, or changed once it has gone, changes nothing', () => {
  expect(edit.addLine([], ['Qa2'], true)(mate)).toEqual(mate);
  expect(edit.comment(['Qd5', 'h6'], 'Gone')(mate)).toEqual(mate);
  expect(edit.takeBack(['Qd5'], true)(mate)).toEqual(mate);
});

test('a new answer changes places with the old, and each keeps its line', () => {
  const [wrong, right] = ['Qa2', 'Qd7'].map((it) => edit.makeFirst([it])(mate));
  expect(standings(wrong)).toEqual(['Qa2 answer', 'Qd8+ wrong', 'Qd7 right']);
  expect(standings(right)).toEqual(['Qd7 answer', 'Qa2 wrong', 'Qd8+ right']);
  expect(edit.makeFirst(['Qd8+'])(right)).toEqual(mate);
});

test('a wrong move never becomes the answer by default', () => {
  const once = edit.takeBack(['Qd8+'], true)(mate);
  expect(standings(once)).toEqual(['Qd7 answer', 'Qa2 wrong']);
  expect(edit.takeBack(['Qd7'], true)(once).moves).toEqual([]);
});

test('words, marks and wrong moves leave it the same exercise', () => {
  const noted = apply(
    mate,
    edit.comment([], 'Mate in two.'),
    edit.toggleMark(['Qd8+'], 'd1d8'),
    edit.addLine([], ['h4'], false),
    edit.dismiss('unsound Qd7'),
  );
  expect(nameOf(noted)).toBe(nameOf(mate));
  const undone = [
    edit.comment([], ''),
    edit.toggleMark(['Qd8+'], 'd1d8'),
    edit.takeBack(['h4'], false),
    edit.heedAll,
  ];
  expect(apply(noted, ...undone)).toEqual(mate);
});

describe('in a new position', () => {
  test('what can still be played stays, written anew', () => {
    const luft = edit.setPosition(BACK_RANK.replace('5ppp/8', '5pp1/7p'))(mate);
    expect(luft.moves.map((it) => it.move)).toEqual(['Qd8+', 'Rxd8', 'Rxd8+']);
    expect(movesIn(luft.moves)).toBe(movesIn(mate.moves));
  });

  test('another right move takes over from an answer that cannot be played', () => {
    const barred = edit.setPosition(BACK_RANK.replace('5ppp', '3n1ppp'))(mate);
    expect(standings(barred)).toEqual(['Qxd7 answer', 'Qa2 wrong']);
  });

  test('the kings may go', () => {
    const bare = edit.setPosition('r7/8/8/8/8/8/3Q4/3R4 w - - 0 1')(mate);
    expect(bare.moves.map((it) => it.move)).toEqual(['Qd8', 'Rxd8', 'Rxd8']);
  });
});

test('a damaged exercise is asked of nobody, and can be mended', async () => {
  const damaged = edit.addLine(['Qa2', 'Rxa2'], ['Qh8'], false)(mate);
  expect(isPlayable(damaged)).toBe(false);
  expect(await questionOf(damaged)).toBeUndefined();
  expect(edit.mend(damaged)).toEqual(mate);
  expect(isPlayable({ ...mate, fen: 'nonsense' })).toBe(false);
});

test.each([
  'r3k2r/1P4p1/8/5P2/8/8/6p1/R3K2R w KQkq - 0 1',
  'r6r/1P4p1/2n1n3/8/2N1N3/8/6p1/R3K2R w - - 0 1',
])('in %s, no change touches another move of a deep tree', (fen) => {
  const random = seeded(7);
  let item = { id: 'a', fen, moves: [] };
  const paths = [[]];
  while (paths.length < 40) {
    const [path] = shuffled(paths.slice(-6), random);
    const { situation } = spotAt(startIn(item), path);
    const [move] = shuffled(situation.moves(), random);
    if (!move) continue;
    const next = [...path, sanIn(situation, move)];
    if (paths.some((it) => `${it}` === `${next}`)) continue;
    paths.push(next);
    item = apply(
      item,
      edit.addLine(path, next.slice(-1), random() < 0.5),
      edit.comment(next, `${next}`),
      edit.makeFirst(shuffled(paths, random)[0]),
    );
  }
  for (const path of paths.slice(1))
    expect(spotAt(startIn(item), path).note.comment).toBe(`${path}`);
  expect(movesIn(item.moves)).toBe(39);
  expect(edit.mend(item)).toEqual(item);
  expect(isSoundSet({ title: '', items: [item] })).toBe(true);
});

test.each([
  ['6k1/5ppp/8/8/8/8/8/R3K3', 'lawful'],
  ['r3r3/8/8/3N4/8/8/8/8', 'bare'],
  ['r3k3/8/8/3N4/8/8/8/8 b', 'bare'],
  ['QQQQQQQQ/QQ6/8/8/8/8/8/8', 'bare'],
  ['8/8/8/8/8/8/8/8', 'empty'],
  ['8/8/3n4/8/8/8/8/8 w', 'no-mover'],
  ['R5k1/8/8/8/8/8/8/4K3 w', 'opponent-in-check'],
  ['R5k1/8/8/8/8/8/8/8 w', 'opponent-in-check'],
  ['P7/8/8/8/8/8/8/8', 'pawn-on-end-rank'],
  ['QQQQQQQQ/QQ6/8/8/8/8/7k/4K3 b', 'too-many-pieces'],
  ['N7/8/8/8/8/8/8/8 x', 'fen-turn'],
])('as a start, %s is %s', (text, kind) => {
  const start = judgeStart(parsePosition(text), readArrangement(text));
  expect(start.faults?.map((it) => it.kind) ?? [start.kind]).toEqual([kind]);
});

describe('one side moving again', () => {
  const PAWNS = '8/3p4/8/p2p4/8/8/8/R7 w - - 0 1';
  const rook = apply(
    { id: 'a', fen: PAWNS, moves: [], comment: 'Take them all.' },
    edit.moveAlone(true),
    edit.addLine([], ['Rxa5', 'Rxd5', 'Rxd7'], true),
    edit.addLine(['Rxa5'], ['Ra7', 'Rxd7'], false),
  );

  test('each move is the pupil’s, with hints of its own', async () => {
    expect(standings(rook, 'Rxa5')).toEqual(['Rxd5 answer', 'Ra7 wrong']);
    const { exercise, terms } = await questionOf(rook);
    const fresh = startRun(taskOf(exercise), terms);
    const play = (run, move) => reduce(run, { type: 'move', move });
    const begun = play(reduce(fresh, { type: 'hint', rung: 3 }), 'Rxa5');
    expect([begun.due, begun.account.hints]).toEqual([undefined, 0]);
    expect(tellRun(begun).words.text).toBe('Take them all.');
    expect(play(begun, 'Ra6').verdict.fault.kind).toBe('bare-takes-nothing');
    expect(['Rxd5', 'Rxd7'].reduce(play, begun).verdict.outcome).toBe('right');
  });

  test('the key has every move, and the wrong one at its turn', async () => {
    const { answer, notes } = await problemFor(rook);
    expect(answer).toMatch(/a5.*d5.*d7/);
    expect(answer).not.toMatch(/their/);
    expect(notes).toEqual([expect.stringMatching(/^Wrong.*Rxa5.*Ra7/)]);
  });

  test('taking turns again keeps only the first move', () => {
    expect(edit.moveAlone(false)(rook).moves).toEqual([{ move: 'Rxa5' }]);
  });

  test('a side with no move misses its turn unasked', () => {
    const fen = '8/8/8/8/8/8/8/N7 w - - 0 1';
    const knight = { id: 'a', fen, moves: [{ move: 'Nb3' }, { move: 'Nd4' }] };
    expect(verdictOn(knight, 'Nb3')).toBeUndefined();
    expect(verdictOn(knight, 'Nb3 Nd4').outcome).toBe('right');
  });
});
