import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, SEEDS, START, walks } from '../../test/positions.ts';
import { explain, makeFen, parseFen } from '../index.ts';

const faultsOf = (text) => parseFen(text).error.map(({ kind }) => kind);

test('a written FEN reads back the same', () => {
  fc.assert(
    fc.property(walks(), (positions) => {
      for (const position of positions) {
        const text = makeFen(position);
        expect(parseFen(text).repairs).toEqual([]);
        expect(makeFen(at(text))).toBe(text);
        const xFen = makeFen(position, { xFen: true });
        expect(makeFen(at(xFen, { variant: position.variant }))).toBe(text);
      }
    }),
    { numRuns: 40 },
  );
});

test('a mangled FEN is read or explained, and never throws', () => {
  const junk = fc.constantFrom(...'KkPpqR/ 18-0wbeh6ßſ\n', '', '😀');
  const edits = fc.array(fc.tuple(fc.nat(70), junk), { maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...SEEDS), edits, (seed, changes) => {
      const letters = [...seed];
      for (const [place, letter] of changes) letters[place] = letter;
      const reading = parseFen(letters.join(''));
      if (reading.ok) {
        const { value } = reading;
        for (const move of value.legalMoves()) {
          expect(parseFen(makeFen(value.play(move))).ok).toBe(true);
        }
      } else {
        const words = reading.error.map((fault) => explain(fault).text);
        expect(words.join()).toMatch(/^[A-Z].+\.$/);
      }
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ['four fields', START.replace(' 0 1', '')],
  ['stray spaces', `\uFEFF  ${START.replaceAll(' ', '\u00a0\t')}\r\n`],
  ["a word processor's dash", START.replace('-', '–')],
  ['move number 0', START.replace('0 1', '0 0')],
])('reads %s', (_, text) => {
  expect(makeFen(at(text))).toBe(START);
});

describe('faults', () => {
  test('are all named at once', () => {
    expect(faultsOf('P3k3/8/8/8/8/8/8/p3R3 w - - 0 1')).toEqual([
      'no-king',
      'pawn-on-end-rank',
      'pawn-on-end-rank',
      'opponent-in-check',
    ]);
    expect(faultsOf('8/8/8/7/8/8/8/4X3 x Z e9 -1 1')).toEqual([
      'fen-rank-length',
      'fen-piece',
      'fen-turn',
      'fen-castling',
      'fen-en-passant',
      'fen-counter',
    ]);
  });

  test.each([
    ['', 'fen-fields'],
    ['4k3/8/8/8/8/8/8/4K3 w - - 0', 'fen-fields'],
    ['4k3/8/8/8/8/8/4K3 w - -', 'fen-ranks'],
    ['4k3/8/8/8/8/8/8/K3K3 w - -', 'extra-king'],
    ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -', 'too-many-pawns'],
    ['4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -', 'too-many-pieces'],
    ['4k3/8/3N1N2/8/8/8/8/K3R3 b - -', 'too-many-checks'],
  ])('%s is %s', (text, kind) => {
    expect(faultsOf(text)).toEqual([kind]);
  });

  test('include kings that touch', () => {
    expect(faultsOf('8/8/8/8/8/8/4k3/4K3 w - -')).toEqual([
      'opponent-in-check',
    ]);
  });
});

describe('repairs', () => {
  test.each([
    ['4k3/8/8/8/8/8/8/4K2R w KQkq -', 'K -', 'Qkq'],
    ['r3k2r/8/8/8/8/8/8/R2K3R w KQkq -', 'kq -', 'KQ'],
    ['4k3/8/8/8/8/8/8/4K1R1 w K -', '- -', 'K'],
    ['4k3/8/8/4P3/8/8/8/4K3 w - d6', '- -', 'd6'],
    ['4k3/8/8/3pP3/8/8/8/4K3 w - d3', '- -', 'd3'],
    ['4k3/3n4/8/3pP3/8/8/8/4K3 w - d6', '- -', 'd6'],
    ['4k3/8/8/3pP3/8/8/8/r3K3 w - d6', '- -', 'd6'],
  ])('%s', (text, fields, dropped) => {
    const { value, repairs } = parseFen(text);
    expect(makeFen(value)).toContain(` w ${fields} `);
    expect(repairs).toMatchObject([{ dropped }]);
  });
});

test('en passant is written only when the capture is legal', () => {
  expect(makeFen(at('4k3/8/8/3pP3/8/8/8/4K3 w - d6'))).toContain('d6');
  expect(makeFen(at('6k1/8/8/K2pP2r/8/8/8/8 w - d6'))).not.toContain('d6');
});

describe('Chess960', () => {
  const inner = 'rr1k4/8/8/8/8/8/8/2K1R2R w';

  test('is meant by rook files', () => {
    const position = at(`${inner} Eb - 0 1`);
    expect(position.variant).toBe('chess960');
    expect(position.castlingRooks).toEqual(['e1', 'b8']);
    expect(makeFen(position, { xFen: true })).toContain(' Eb ');
  });

  test('reads KQkq as the outermost rooks when told the variant', () => {
    const position = at(`${inner} Kq - 0 1`, { variant: 'chess960' });
    expect(makeFen(position)).toContain(' Ha ');
    expect(makeFen(position, { xFen: true })).toContain(' Kq ');
  });
});
