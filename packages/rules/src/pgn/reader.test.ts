import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeFen, makePgn, PGN_LIMITS, PgnReader, parsePgn } from '../index.ts';

const cases = readFileSync(
  new URL('../../test/pgn.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const sansOf = (game) =>
  game
    .tree()
    .moves.map(({ san }) => san)
    .join(' ');
const lines = (text) => parsePgn(text).map(sansOf);
const messages = (game) =>
  game
    .problems()
    .map(({ message }) => message)
    .join('\n');

test.each(cases)('$id', ({ pgn, fens, error, keeps = [] }) => {
  const games = parsePgn(pgn);
  const errors = games.flatMap((game) => game.errors);
  if (fens) expect(games.map((game) => makeFen(game.position))).toEqual(fens);
  expect(errors.map(({ line }) => line)).toEqual(error ? [error.line] : []);
  for (const word of error?.words ?? [])
    expect(errors[0].message).toContain(word);
  for (const part of keeps)
    expect(makePgn(games[0].tree()).replace(/\s+/g, ' ')).toContain(part);
});

describe('moves as people write them', () => {
  const ITALIAN = 'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Qe7 Re1 Kd8 Bxf7 Qxf7';

  test.each([
    '1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 Qe7 5.Re1 Kd8 6.Bf7 Qf7',
    '1) e4, e5 2) Nf3, Nc6 3) Bc4, Bc5 4) o-o, Qe7 5) Re1, Kd8 6) B:f7, Qf7:',
    '1 e4 e5 2 ♘f3 ♞c6 3 ♗c4 ♝c5 4 O–O ♛e7 5 ♖e1 ♚d8 6 ♗×f7 ♛×f7',
    'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 d8e7 f1e1 e8d8 c4f7 e7f7',
    'E2-E4 E7-E5 G1-F3 B8-C6 F1-C4 F8-C5 E1-G1 D8-E7 F1-E1 E8-D8 C4-F7 E7-F7',
    'e4 e5 nf3 nc6 bc4 bc5 o-o qe7 re1 kd8 bxf7 qxf7',
    '1. e4 1… e5 2. Sf3 Sc6 3. Lc4 Lc5 4. 0‑0 De7 5. Te1 Kd8 6. Lxf7 Dxf7',
    'e4 e5 Cf3 Cc6 Fc4 Fc5 0-0 De7 Te1 Rd8 Fxf7 Dxf7',
    'e4 e5 Cf3 Cc6 Ac4 Ac5 0-0 De7 Te1 Rd8 Axf7 Dxf7',
    'e4 e5 Pf3 Pc6 Lc4 Lc5 0-0 De7 Te1 Kd8 Lxf7 Dxf7.',
  ])('%s', (text) => {
    const [game, ...rest] = parsePgn(text);
    expect([sansOf(game), game.errors, rest]).toEqual([ITALIAN, [], []]);
    expect(messages(game)).toMatch(/was read as|were read in/);
  });

  test.each([
    'c8=Q+',
    'c8Q',
    'c8(Q)+',
    'c8/Q',
    'c7c8q',
    'c8=D',
    'c8♕',
    'c8=Q ch',
  ])('promotion as %s', (move) => {
    expect(
      lines(`[FEN "7k/2P5/8/8/8/8/8/4K3 w - - 0 1"] 1. ${move} *`),
    ).toEqual(['c8=Q+']);
  });

  test('Appendix C: ed6 e.p., ++ for mate, and (=) for an offer', () => {
    expect(lines('1. e4 a6 2. e5 d5 3. ed6 e.p. (=) a5')).toEqual([
      'e4 a6 e5 d5 exd6 a5',
    ]);
    expect(lines('1. f3 e5 2. g4 Qh4++ 0–1')).toEqual(['f3 e5 g4 Qh4#']);
  });

  test('English wins whenever it reads legally', () => {
    expect(lines('[FEN "4k3/8/8/8/8/8/8/R3K3 w - -"] Rd1')).toEqual(['Rd1']);
  });

  test('two legal readings that disagree are both named', () => {
    const [game] = parsePgn(
      '[FEN "4k3/8/8/8/2p5/1P6/4B3/4K1N1 w - -"] nf3 kd8 bxc4',
    );
    expect(game.errors[0].message).toMatch(/bxc4 in lower case, but Bxc4 in/);
    expect(sansOf(game)).toBe('Nf3 Kd8');
  });

  test('the error is that of the reading that got furthest', () => {
    const [game] = parsePgn('1. e4 e5 2. Sf3 Sc6 3. Lh8');
    expect(game.errors).toMatchObject([
      { column: 24, ruling: { kind: 'wrong-shape' } },
    ]);
    expect(game.plies).toBe(4);
  });
});

describe('files as people save them', () => {
  const TWO =
    '[Event "A"]\n\n1. e4 {a\nb} e5 *\n\n[Event "B"]\n\n1. d4 d5\n2. Ke3 *\n';

  test.each(['\n', '\r\n', '\r'])('lines that end in %j', (end) => {
    const [first, second] = parsePgn(TWO.replaceAll('\n', end));
    expect(first.tree().moves[0].comments).toEqual(['a\nb']);
    expect(second.errors).toMatchObject([
      { line: 9, column: 4, excerpt: '2. Ke3 *', caret: 3 },
    ]);
  });

  test.each([
    '1. e4 e5 1-0 1. d4 d5 0-1',
    '1. e4 e5\n1. d4 d5',
    'Game 1: 1. e4 e5\n\nGame 2: 1. d4 d5',
    '2024 club games (A team)\n\n1. e4 e5 ½-½\n\nRound 2 - Ann v Bo 1-0\n1. d4 d5',
    '[White “Ann”]\n1.\u00a0e4\u00a0e5\n[White Bo]\n1. d4 d5',
    '% exported\n[White "Ann"]\n1. e4 e5 White resigns\n\n[White "Bo"]\n1. d4 d5 ; done',
  ])('%j is two games', (text) => {
    expect(lines(text)).toEqual(['e4 e5', 'd4 d5']);
    expect(parsePgn(text).flatMap((game) => game.errors)).toEqual([]);
  });

  test.each([
    ['[White "A \\"B\\" \\\\"]', 'A "B" \\'],
    ['[White "A "B" C"]', 'A "B" C'],
    ['[White "A [B]"]', 'A [B]'],
    ['[White "A\\"]', 'A\\'],
    ['[White „Zoë“]', 'Zoë'],
    ['[White “O’Neil”]', 'O’Neil'],
    ['[White "A"', 'A'],
  ])('the tag %s', (tag, value) => {
    expect(parsePgn(`${tag}\n1. e4 *`)[0].tags.get('White')).toBe(value);
  });

  test('lost letters are put down to the encoding', () => {
    expect(messages(parsePgn('[White "Zo\ufffd"] *')[0])).toMatch(/encoding/);
  });

  test('a standard file gets no warning', () => {
    const text =
      '[Result "1-0"]\n1. e4 $1 {ok} 1... f6?! (1... e5) 2. d4 g5 3. Qh5# 1-0 {end}';
    expect(parsePgn(text).map(messages)).toEqual(['']);
  });
});

describe('one bad game never costs the next', () => {
  const { nesting, tag, comment, game } = PGN_LIMITS;

  test.each([
    ['an open comment', '1. e4 {oops', /never closed/],
    ['an open variation', '1. e4 (1. d4', /never closed/],
    ['a word', '1. e4 banana', /"banana" is not a move/],
    [
      'a move after mate',
      '1. f3 e5 2. g4 Qh4 3. a3',
      /after the end.*Checkmate/,
    ],
    ['a pass in check', '1. e4 f5 2. Qh5 --', /null move/],
    ['another variant', '[Variant "Crazyhouse"] 1. e4 *', /"Crazyhouse"/],
    ['deep nesting', `1. e4 ${'(1. d4 '.repeat(nesting + 1)}`, /limit of 1000/],
    ['a long tag', `[White "${'x'.repeat(tag)}"]\n1. e4 *`, /limit of 10000/],
    ['a long comment', `1. e4 {${'x '.repeat(comment)}}`, /limit of 200000/],
    ['a long game', `1. e4 ${'$1 '.repeat(game / 2)}`, /limit of 2000000/],
  ])('%s', (_, bad, cause) => {
    const games = parsePgn(
      `[Event "A"]\n${bad}\n\n[Event "B"]\n\n1. d4 {fine} d5 *\n`,
    );
    expect(games.map(({ errors }) => errors.length)).toEqual([1, 0]);
    expect(games[0].errors[0].message).toMatch(cause);
    expect(sansOf(games[1])).toBe('d4 d5');
  });

  test('nor a bad variation its main line', () => {
    const [game] = parsePgn('1. e4 (1. d4 Kd7 2. c4 (2. Nf3)) 1... e5 *');
    expect([sansOf(game), game.errors.length]).toEqual(['e4 e5', 1]);
  });

  test('nesting up to the limit is read and written', () => {
    const [deep] = parsePgn(
      `1. e4 ${'(1. d4 '.repeat(nesting)}${')'.repeat(nesting)} *`,
    );
    expect(makePgn(deep.tree()).match(/d4/g)).toHaveLength(nesting);
  });
});

test.each([
  ['\u0089PNG\r\n\u001a\n\0\0\0\rIHDR\0\0', /not a text file/],
  ['Dear Ann,\n\nSee you at the club.', /No game was found/],
])('%j is refused in one line', (text, cause) => {
  expect(parsePgn(text).map(messages)).toEqual([expect.stringMatching(cause)]);
});

test('chunks of any size give the same games and places', () => {
  const one = `[Event "A"]\r\n\r\n1. e4 {${'long\r\n'.repeat(900)}} Ke7 *\r\n\r\n`;
  const text = one.repeat(1000);
  const reader = new PgnReader();
  const games = [];
  for (let at = 0; at < text.length; at += 4099)
    games.push(...reader.push(text.slice(at, at + 4099)));
  expect(games.length).toBeGreaterThan(0);
  games.push(...reader.end());
  expect(games.map(({ errors }) => errors[0].line)).toEqual(
    games.map((_, i) => 904 * i + 903),
  );
  expect(games).toHaveLength(1000);
});

describe('check', () => {
  const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 ';

  test.each([
    [
      `${SHUFFLE.repeat(2)}*`,
      { claims: ['threefold-repetition'], lawfulResult: '*' },
    ],
    [
      `${SHUFFLE.repeat(4)} e4 1-0`,
      { ending: { ply: 16 }, lawfulResult: '1/2-1/2' },
    ],
    [
      'f3 e5 g4 Qh4# 1-0',
      { ending: { kind: 'checkmate' }, lawfulResult: '0-1' },
    ],
    [
      '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - -"] e3 0-1',
      { ending: undefined, lawfulResult: '1/2-1/2' },
    ],
  ])('%s', (text, verdicts) => {
    expect(parsePgn(text)[0].check()).toMatchObject(verdicts);
  });

  test('warns of play after the end, and of a wrong result', () => {
    const { problems } = parsePgn(`${SHUFFLE.repeat(4)} e4 1-0`)[0].check();
    expect(problems.map(({ message }) => message.slice(0, 12))).toEqual([
      'Play goes on',
      'The result i',
    ]);
  });
});

test.each([
  ['1. e4 e5 1-0', false],
  ['1. e4 (1. Ke2) e5 1-0', false],
  ['1. e4 Ke7 1-0', true],
  ['1. e4 (1. d4 d5', true],
])('%s is broken off: %s', (pgn, isBrokenOff) => {
  expect(parsePgn(pgn)[0].isBrokenOff).toBe(isBrokenOff);
});
