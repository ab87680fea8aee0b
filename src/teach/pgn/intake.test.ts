import { expect, test } from 'vitest';
import { setFault } from '../schema.ts';
import { inParts, newAmong } from './intake.ts';
import { intake, itemsIn } from './test/reading.ts';

const ROOK = '8/8/8/8/8/8/8/R7 w - - 0 1';
const MATE = '6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1';

test('a faulty chapter is named, and the rest come in', async () => {
  const { sets, remarks } = await intake(`
    [Event "Club"][White "One"] 1. e4 *
    [Event "Club"][White "Two"] 1. e5 *
    [Event "Club"][FEN "${ROOK}"] { ${'word '.repeat(500)} } 1. a1a8 *`);
  expect(sets).toMatchObject([
    { title: 'Club', items: [{ title: 'One' }, { moves: [{ move: 'Ra8' }] }] },
  ]);
  expect(sets[0].items[1].comment).toHaveLength(2000);
  expect(remarks).toMatchObject([
    { number: 2, title: 'Two', fault: { kind: 'unreadable' } },
    { number: 3, fault: { kind: 'shortened' } },
  ]);
});

test.each([
  [`${MATE}\r\n\r\n8/8/8/8/8/8/8/R7`, [{ fen: MATE }, { fen: ROOK }]],
  [`1. ${MATE}\n2. ${ROOK}`, [{ fen: MATE }, { fen: ROOK }]],
  [
    `Mate!\n${MATE}\nMove.\n${ROOK}`,
    [{ comment: 'Mate!' }, { comment: 'Move.' }],
  ],
  [
    `${MATE}\nMate!\n${ROOK}\nMove.`,
    [{ comment: 'Mate!' }, { comment: 'Move.' }],
  ],
  [`https://lichess.org/editor/${MATE.replaceAll(' ', '_')}`, [{ fen: MATE }]],
  [`${MATE} 1. Ra8#`, [{ moves: [{ move: 'Ra8#' }] }]],
  [
    `${MATE}\n1. Ra8#\n${ROOK}\n1. Ra2`,
    [{ fen: MATE }, { moves: [{ move: 'Ra2' }] }],
  ],
  [
    '6k1/5ppp/8/8/8/8/8/RR4K1 w - - bm Ra8 Rb8; id "Two";',
    [
      {
        title: 'Two',
        moves: [{ instead: [[{ move: 'Rb8#', isRight: true }]] }],
      },
    ],
  ],
])('pasted positions: %j', async (text, items) => {
  expect(await itemsIn(text)).toMatchObject(items);
});

test('a position that cannot be is named by its line', async () => {
  const { remarks } = await intake(`${MATE}\n\n4k3/8/8/8/8/8/8/K3R3 w`);
  expect(remarks[0].fault.problem).toEqual({
    line: 3,
    message: expect.stringMatching(/check/),
  });
});

test.each([
  [' \n', 'nothing-there'],
  ['https://lichess.org/study/AAAAAAAA/fork0001\n', 'study-address'],
  ['See lichess.org/AAAAAAAA', 'address'],
  ['[Event "x"]\n*\n'.repeat(1001), 'too-many-chapters'],
])('%#: what is refused as a whole', async (text, kind) => {
  expect((await intake(text)).kind).toBe(kind);
});

test('parts keep within a set’s limits', () => {
  const items = (count, comment) =>
    Array(count).fill({ id: 'x', fen: ROOK, comment, moves: [] });
  const lengths = (parts) => parts.map((it) => it.length);
  expect(lengths(inParts(items(230), items(90)))).toEqual([10, 100, 100, 20]);
  const wordy = inParts(items(100, '語'.repeat(2000)));
  expect(wordy.flat()).toHaveLength(100);
  for (const items of wordy)
    expect(setFault({ title: '語'.repeat(80), items })).toBeUndefined();
});

test('an exercise is known by its chess, and a slide by its words too', async () => {
  const chapters = (words) =>
    itemsIn(`[Event "a"] {${words}} * [Event "b"] {${words}} 1. e4 *`);
  const [held, reworded] = [await chapters('Old'), await chapters('New')];
  expect(newAmong(await chapters('Old'), held)).toEqual([]);
  expect(newAmong(reworded, held)).toEqual([reworded[0]]);
});
