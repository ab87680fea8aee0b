import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, START, walks } from '../../test/positions.ts';
import { judgeMove, makeSan, makeUci, parseSan, parseUci } from '../index.ts';

test('every legal move reads back from its SAN and its UCI', () => {
  fc.assert(
    fc.property(walks(), (positions) => {
      for (const position of positions) {
        const moves = position.legalMoves();
        for (const [make, parse] of [
          [makeSan, parseSan],
          [makeUci, parseUci],
        ]) {
          const texts = moves.map((move) => make(position, move));
          expect(texts.map((text) => parse(position, text))).toEqual(moves);
          const judged = texts.map((text) => judgeMove(position, text).value);
          expect(judged).toEqual(moves);
        }
      }
    }),
    { numRuns: 30 },
  );
});

const RICH = 'r3k3/1P6/8/3pP3/8/2n5/1P1B4/R3K1NR w Qq d6 0 1';

test.each([
  ['Ng1f3', 'Nf3'],
  ['Ng1-f3', 'Nf3'],
  ['Nxf3!?', 'Nf3'],
  ['ed6', 'exd6'],
  ['exd6 e.p.', 'exd6'],
  ['b8Q', 'b8=Q+'],
  ['ba8n', 'bxa8=N'],
  ['Pb4', 'b4'],
  ['Bc3', 'Bxc3'],
])('SAN %s is %s', (text, standard) => {
  expect(makeSan(at(RICH), parseSan(at(RICH), text))).toBe(standard);
});

test.each([
  [' nf3 ', 'Nf3'],
  ['NF3', 'Nf3'],
  ['E6', 'e6'],
  ['B4', 'b4'],
  ['b2 to b4', 'b4'],
  ['b2 - b4', 'b4'],
  ['G1-F3', 'Nf3'],
  ['B2B4', 'b4'],
  ['bxc3', 'bxc3'],
  ['Bxc3', 'Bxc3'],
  ['be3', 'Be3'],
  ['b7b8=Q', 'b8=Q+'],
])('typed "%s" is %s', (text, standard) => {
  expect(makeSan(at(RICH), judgeMove(at(RICH), text).value)).toBe(standard);
});

test.each(['', 'e', 'N', 'e9', 'Nf3x', 'O-O-O-O', 'Zf3', '--'])(
  '"%s" is no move',
  (text) => {
    expect(parseSan(at(START), text)).toBeUndefined();
    expect(judgeMove(at(START), text).error.kind).toBe('unreadable');
  },
);

test.each([
  ['4k3/8/8/8/8/8/8/R3K2R w KQ -', 'e1g1', ['e1h1', 'O-O', '0-0', 'o-o']],
  ['4k3/8/8/8/8/8/8/R3K2R w KQ -', 'e1c1', ['e1a1', 'O-O-O', '0-0-0']],
  ['4k3/8/8/8/8/8/8/R3K2R w HA -', 'e1h1', ['e1g1', 'O-O']],
  ['4k3/8/8/8/8/8/8/5KR1 w G -', 'f1g1', ['O-O']],
  ['4k3/8/8/8/8/8/8/6KR w H -', 'g1h1', ['O-O']],
])('in %s castling is written %s', (text, uci, spellings) => {
  const position = at(text);
  for (const spelling of [uci, ...spellings]) {
    const { value } = judgeMove(position, spelling);
    expect(makeUci(position, value)).toBe(uci);
    expect(makeSan(position, value)).toMatch(/^O-O/);
  }
});

test("a Chess960 king's single step is never castling", () => {
  const position = at('4k3/8/8/8/8/8/8/5K1R w H -');
  expect(makeSan(position, parseUci(position, 'f1g1'))).toBe('Kg1');
});

test('a pinned twin needs no telling apart', () => {
  const position = at('4k3/8/8/8/1b6/2N5/8/4K1N1 w - -');
  expect(makeSan(position, { from: 'g1', to: 'e2' })).toBe('Ne2');
});
