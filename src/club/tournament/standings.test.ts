import { describe, expect, test } from 'vitest';
import { reasonFor, standingsOf } from './standings.ts';
import {
  tellAddend,
  tellAnswer,
  tellEncounter,
  tellPlace,
  tellQuestion,
} from './tell-standings.ts';
import { written } from './test/cards.ts';
import { after } from './test/sample.ts';
import { tieBreaksOf } from './tie-breaks.ts';

const ALL_PLAY_ALL = { system: 'all-play-all' };

const column = (tournament, kind) =>
  standingsOf(tournament)
    .sort((a, b) => a.number - b.number)
    .map(({ tieBreaks }) => tieBreaks[kind]);

const order = (tournament) =>
  standingsOf(tournament)
    .map((it) => `${tellPlace(it)}:${it.name}`)
    .join(' ');

function why(tournament, ...ids) {
  const standings = standingsOf(tournament);
  const pair = standings.filter(({ id }) => ids.includes(id));
  const { level, decisive } = reasonFor(tournament, standings, pair);
  return {
    level: level.map(({ kind }) => kind),
    decisive,
    question: tellQuestion(pair),
    answer: tellAnswer(tournament, pair, decisive),
    encounter: tellEncounter(tournament, pair, level[0] ?? decisive),
  };
}

// The Swiss in Mario Held's "Exercises in Tie-Breaking", for FIDE. The caps of
// 2026 lower the figures of players 4, 6 and 11, as they do in Sharly Chess.
describe('FIDE’s worked example', () => {
  const example = written('1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16', [
    '1 1-0 9, 10 0-1 2, 3 = 11, 12 0-1 4, 5 0-1 13, 14 1-0 6, 7 1-0 15, 16 = 8',
    '13 = 1, 2 1-0 7, 6 0-1 3, 15 1-0 5, 8 1-0 14, 9 0-1 10, 11 0-1 16, 4 half, 12 bye',
    '1 = 2, 3 1-0 8, 4 1-0 13, 5 1-0 11, 16 1-0 7, 10 0-1 15, 12 +- 14, 9 half, 6 bye',
    '15 0-1 1, 2 1-0 16, 4 = 3, 7 = 5, 6 1-0 10, 8 1-0 13, 9 -+ 11',
    '1 = 4, 3 = 2, 5 1-0 10, 8 0-1 6, 11 1-0 7, 13 0-1 14, 16 1-0 15, 9 bye',
  ]);

  test.each([
    [
      'buchholz',
      '12.5 13 15.5 14 8.5 11.5 14.5 13.5 9 13 12.5 11.5 14 11 12 12.5',
    ],
    [
      'buchholz-cut',
      '11 12 13 11.5 7.5 10.5 12.5 12 7.5 11.5 11 9.5 12 9 11 11',
    ],
    [
      'sonneborn-berger',
      '8 9.5 10.5 9.25 4.25 6 3.25 5.25 2.25 1.5 4.75 4 4.25 4.5 3.5 7.25',
    ],
    ['wins', '2 3 2 2 2 3 1 2 1 1 2 2 1 2 2 3'],
  ])('%s', (kind, values) => {
    expect(column(example, kind).join(' ')).toBe(values);
  });

  test('each tie-break is tried only on those who are still level', () => {
    expect(order(example)).toBe(
      '1:2 2:3 3:4 4:1 5:16 6:6 7:8 8:11 9:5 10:15 11:12 12:14 13:7 14:13 15:9 16:10',
    );
    expect(why(example, '1', '16')).toMatchObject({
      level: ['direct-encounter', 'buchholz-cut', 'buchholz'],
      question: 'Why is 1 above 16?',
      answer:
        'Both have 3½ points. 1 scored against stronger players: 8 to 7¼.',
    });
  });

  test('a sum says what each round counted, and why', () => {
    const [four] = why(example, '4', '1').decisive.sums;
    expect(four).toMatchObject([
      { amount: 3, strength: { kind: 'opponent', added: 1 } },
      { amount: 2.5, strength: { kind: 'dummy-draws' }, cut: 'missed' },
      { amount: 1.5 },
      { amount: 3.5 },
      { amount: 3.5 },
    ]);
    expect(tellAddend(example, '4', 'buchholz-cut', four[0]).why).toMatch(
      /^12 has 2\. .* makes 3\.$/,
    );
    const [eleven] = why(example, '11', '5').decisive.sums;
    expect(eleven[3]).toMatchObject({
      strength: { kind: 'dummy-opponent', points: 1.5 },
    });
  });

  test('one who lost to a rival is told why that game did not decide', () => {
    expect(why(example, '11', '5').encounter).toMatch(
      /^These 3 have not all played .* not enough that 5 beat 11\.$/,
    );
  });
});

describe('unplayed rounds', () => {
  const asOpponent = (...rounds) =>
    column(written('A B C D', ['A 1-0 B', ...rounds]), 'sonneborn-berger')[0];

  test.each([
    ['a withdrawal counts as draws', ['C = D', 'C = D'], 1],
    ['an absence with a return does not', ['C = D', 'B 0-1 C'], 0],
    ['a bye is a return', ['C = D', 'B bye'], 1],
    ['a game under way is a return', ['C = D', 'B * C'], 0],
    ['a lost forfeit is none, and is no draw', ['C = D', 'B -+ C'], 0.5],
    ['a half-point bye counts once', ['B half', 'C = D'], 1],
  ])('%s', (_, rounds, points) => {
    expect(asOpponent(...rounds)).toBe(points);
  });

  test('a lost forfeit is cut before a weaker opponent, and a bye is not', () => {
    const rounds = ['A 1-0 B, C 1-0 D', 'A -+ C, D bye'];
    const it = written('A B C D', rounds);
    expect(column(it, 'buchholz')).toEqual([1.5, 1, 2, 3]);
    expect(column(it, 'buchholz-cut')).toEqual([0.5, 1, 1, 2]);
  });

  test('a game under way counts its opponent, and no result', () => {
    const it = written('A B C D', ['A 1-0 B, C 1-0 D', 'A * C, B = D']);
    expect(column(it, 'buchholz')).toEqual([1.5, 1.5, 1.5, 1.5]);
    expect(order(it)).toBe('1=:A 1=:C 3=:B 3=:D');
  });
});

describe('direct encounter', () => {
  const places = (...given) => column(written(...given), 'direct-encounter');

  test('comes before Buchholz', () => {
    const rounds = ['A 1-0 B, C 1-0 D', 'A 0-1 D, B 1-0 E', 'C 1-0 E, D 1-0 F'];
    const it = written('B A C D E F', rounds);
    expect(order(it)).toMatch(/^1:C 2:D 3:A 4:B/);
    expect(why(it, 'C', 'D').answer).toBe(
      'Both have 2 points. C won the game between them.',
    );
  });

  test('a forfeit counts only in an all-play-all', () => {
    const rounds = ['A +- B', 'B 1-0 C'];
    expect(places('A B C', rounds)).toEqual([0, 0, 0]);
    expect(places('A B C', rounds, ALL_PLAY_ALL)).toEqual([1, 2, 0]);
  });

  test('those whom the small table leaves level have another', () => {
    const rounds = [
      'A 1-0 B, C 1-0 D',
      'A 1-0 C, B 1-0 D',
      'A 0-1 D, B 1-0 C',
      'C 1-0 E, D 1-0 F',
    ];
    expect(places('A B C D E F', rounds)).toEqual([1, 2, 3, 4, 0, 0]);
    const { decisive } = why(written('A B C D E F', rounds), 'C', 'D');
    expect(decisive).toMatchObject({ isRepeated: true });
  });

  test('without all the games, it places only one who cannot be caught', () => {
    const others = 'B 1-0 X, C 1-0 Y';
    const both = ['A 1-0 B', 'A 1-0 C', others, 'B 1-0 Y, C 1-0 X'];
    expect(places('A B C X Y', both)).toEqual([1, 2, 2, 0, 0]);
    expect(places('A B C X Y', ['A 1-0 B', others])).toEqual([0, 0, 0, 0, 0]);
  });

  test('two games between the same two are averaged', () => {
    const rounds = [
      'A 1-0 B',
      'A 0-1 B',
      'A 1-0 C',
      'C 1-0 B',
      'B 1-0 X, C 1-0 Y',
    ];
    expect(places('A B C X Y', rounds)).toEqual([1, 3, 2, 0, 0]);
  });
});

describe('an all-play-all', () => {
  const rounds = ['A +- B, C bye', 'B 1-0 C, A bye', 'C 1-0 A, B bye'];
  const circle = written('A B C', rounds, ALL_PLAY_ALL);

  test('has no Buchholz, and a free round counts for nothing', () => {
    expect(tieBreaksOf(circle)).toEqual([
      'direct-encounter',
      'sonneborn-berger',
      'wins',
    ]);
    expect(column(circle, 'sonneborn-berger')).toEqual([1, 1, 1]);
  });

  test('those whom nothing parts share a place, withdrawn or not', () => {
    const left = { type: 'withdraw', player: 'B', isWithdrawn: true };
    expect(order(after(circle, left))).toBe('1=:A 1=:B 1=:C');
    expect(why(circle, 'A', 'C')).toMatchObject({
      decisive: undefined,
      question: 'Why do A and C share a place?',
    });
  });
});
