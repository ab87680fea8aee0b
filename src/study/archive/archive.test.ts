import { act, parsePgn, replayGame, unwrap } from 'adoube/rules';
import { describe, expect, test } from 'vitest';
import { decided } from '../../play/decision.ts';
import { createRecord } from '../../play/new-record.ts';
import { entryOf } from './entries.ts';
import { pgnOfNotes } from './noted.ts';
import { playedAs } from './own-games.ts';
import { pgnOfRecord } from './played.ts';
import { contentOf } from './saved-tree.ts';
import { EVERYTHING, matching, ordered } from './search.ts';
import { forExport, hasNotes } from './stored-pgn.ts';

const treeOf = (pgn) => parsePgn(pgn)[0].tree();
const saved = (id, pgn) => ({
  id,
  origin: 'imported',
  addedAt: 1,
  edits: {},
  ...contentOf(treeOf(pgn)),
});
const entriesOf = (records, trees) => [
  ...records.map((record) => entryOf({ record })),
  ...trees.map((tree) => entryOf({ tree })),
];

function played(...actions) {
  const setup = {
    color: 'black',
    against: { kind: 'computer', opponent: 'random' },
    takebacks: true,
  };
  const record = createRecord(setup, { id: 'g', profileId: 'p' }, 1e12);
  const { log } = actions
    .map((move) => (typeof move === 'string' ? { type: 'move', move } : move))
    .reduce(
      (game, action) => unwrap(act(game, action)),
      unwrap(replayGame(record.log)),
    );
  return { ...record, log };
}

test('search ignores accents and case, and filters combine', () => {
  const entries = entriesOf(
    [
      played(
        'f3',
        'e5',
        'a3',
        { type: 'takeback', color: 'white' },
        'g4',
        'Qh4',
      ),
    ],
    [
      saved('a', '[White "Réti, Richard"] [Date "1924.03.??"] 1. Nf3 1-0'),
      saved('b', '[Black "Reti"] [Date "1910.??.??"] 1. e4 0-1'),
    ],
  );
  const ids = (search) =>
    matching(entries, { ...EVERYTHING, ...search }).map(({ id }) => id);
  expect(entries[0].heading.plies).toBe(4);
  expect(ids({ words: 'RETI' })).toEqual(['a', 'b']);
  expect(ids({ words: 'richard réti 1924' })).toEqual(['a']);
  expect(ids({ result: '0-1' })).toEqual(['g', 'b']);
  expect(ids({ result: '0-1', kind: 'imported' })).toEqual(['b']);
  expect([ids({ result: 'won' }), ids({ result: 'lost' })]).toEqual([
    ['g'],
    [],
  ]);
  expect(ordered(entries, 'oldest').map(({ id }) => id)).toEqual([
    'b',
    'a',
    'g',
  ]);
});

test('a name finds its side in imported games, and in no others', () => {
  const game = (id, white, black) =>
    saved(id, `[White "${white}"] [Black "${black}"] 1. e4 1-0`);
  const entries = entriesOf(
    [],
    [
      game('a', 'rook', 'owl'),
      game('b', 'OWL', '?'),
      game('c', 'owl', 'owl'),
      { ...game('d', 'owl', 'rook'), origin: 'analysis' },
    ],
  );
  const sides = (name) => playedAs(name, entries).map(({ you }) => you);
  expect(sides('owl')).toEqual(['black', 'white', undefined, undefined]);
  expect(sides('').filter(Boolean)).toEqual([]);
});

describe('search', () => {
  const game = (id, white, date) =>
    saved(id, `[White "${white}"] [Date "${date}"] 1. e4 *`);
  const entries = entriesOf(
    [],
    [
      game('r', 'Wojtaszek, Radosław', '2024.03.14'),
      game('b', 'Bjørn O’Brien', '2014.03.01'),
      game('m', 'Maria Hübner', '2014.01.03'),
      game('d', 'Đukić Işık Weiß Þór', '1998.03.??'),
    ],
  );
  const now = new Date(2024, 2, 15, 12).getTime();

  test.each([
    ['radoslaw', 'r'],
    ['RADOSŁAW', 'r'],
    ["bjorn o'brien", 'b'],
    ['bjoern', 'b'],
    ['Björn', 'b'],
    ['huebner', 'm'],
    ['djukic isik weiss thor', 'd'],
    ['Mar 14', 'r'],
    ['Mar 14, 2024', 'r'],
    ['mar 1', 'b'],
    ['14th of March', 'r'],
    ['14-Mar-2024', 'r'],
    ['march', 'rbd'],
    ['March 1998', 'd'],
    ['2024-03-14', 'r'],
    ['2024.03', 'r'],
    ['14.3.24', 'r'],
    ['3/14', 'r'],
    ['03/1998', 'd'],
    ['1/3/2014', 'bm'],
    ['2014 mar', 'bm'],
    ['yesterday', 'r'],
    ['Apr 14', ''],
  ])('for "%s"', (words, ids) => {
    const found = matching(entries, { ...EVERYTHING, words }, now);
    expect(found.map(({ id }) => id).join('')).toBe(ids);
  });
});

describe('notes on a played game', () => {
  const record = played('f3', 'e5', 'g4', 'Qh4');
  const tree = treeOf(pgnOfRecord(record));
  const partsWith = (notes) => ({
    record,
    tree: { id: 'g', origin: 'played', ...contentOf(notes) },
  });

  test('are gone once they are removed', () => {
    expect(hasNotes(partsWith({ ...tree, comments: ['Oops'] }))).toBe(true);
    expect(hasNotes(partsWith(tree))).toBe(false);
  });

  test('end as the teacher last decided, and keep what was written', () => {
    const game = unwrap(replayGame(record.log));
    const withResult = (result, decisions) => {
      const { log } = decided(game, result, 0);
      return { ...record, log, decisions };
    };
    const noted = (it) => pgnOfRecord(it).replace('Qh4#', 'Qh4# {Ouch}');
    const gist = (pgn) => pgn.replace(/[\s{}]/g, '');
    const versions = [record, withResult('1-0', 1), withResult(null, 2)];
    for (const [i, now] of versions.slice(1).entries())
      expect(gist(pgnOfNotes(noted(versions[i]), now))).toBe(gist(noted(now)));
  });

  test('do not change how it went', () => {
    const cut = { ...tree, moves: tree.moves.slice(0, 1), result: '*' };
    expect(entryOf(partsWith(cut)).heading).toMatchObject({
      result: '0-1',
      plies: 4,
    });
  });
});

test('a player who stayed away is not exported as resigning', () => {
  const record = played('e4', 'e5', { type: 'resign', color: 'white' });
  expect(pgnOfRecord(record)).toMatch(/"normal".*resigned/s);
  const pgn = pgnOfRecord({ ...record, absent: 'white' });
  expect(pgn).toContain('[Termination "abandoned"]');
  expect(pgn).toContain('{ White left the game. Black wins. } 0-1');
});

test.each([
  ['[TimeControl "300d5"]\n\n1. e4 *', '[TimeDelay "5"]'],
  ['[Event "?"]\n\n1. e4 ; :-}\n*', '{ :-) }'],
  ['[Event "?"]\n\n{ Even } $10 1. e4 *', '[%nag 10]'],
  [`[Event "?"]\n\n1. e4\n{ ${'word '.repeat(20)}} *`, 'word\nword'],
])('what an earlier release stored is written anew for export', (pgn, part) => {
  expect(forExport(pgn)).toContain(part);
});
