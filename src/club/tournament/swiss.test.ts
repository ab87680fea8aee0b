// The rules are read here from the rounds themselves, apart from the pairing's code.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changed } from './change.ts';
import { after, DAY, entered, played } from './test/sample.ts';

const SCORES = { '1-0': [1, 0], '0-1': [0, 1], '1/2-1/2': [0.5, 0.5] };
const UNPLAYED = { '+-': [1, 0], '-+': [0, 1], '--': [0, 0] };
const GAMES = Object.keys(SCORES);
const RESULTS = [...GAMES, ...GAMES, ...GAMES, ...Object.keys(UNPLAYED)];

function historyOf({ rounds }, { id, leave }) {
  const it = { id, points: 0, colors: '', met: [], seen: [], hadBye: false };
  for (const [i, { boards, bye }] of rounds.entries()) {
    if (leave[i + 1] === 'half') it.points += 0.5;
    if (bye === id) Object.assign(it, { points: it.points + 1, hadBye: true });
    for (const { white, black, result } of boards) {
      const side = [white, black].indexOf(id);
      if (side < 0) continue;
      it.points += (SCORES[result] ?? UNPLAYED[result])[side];
      it.hadBye ||= UNPLAYED[result]?.[side] === 1;
      it.seen.push(side ? white : black);
      if (UNPLAYED[result]) continue;
      it.colors += 'wb'[side];
      it.met.push(side ? white : black);
    }
  }
  return it;
}

const fieldOf = (tournament) =>
  tournament.players
    .filter((it) => !it.isWithdrawn && !it.leave[tournament.rounds.length + 1])
    .map((it) => historyOf(tournament, it));

const isFair = (colors) =>
  !/www|bbb/.test(colors) &&
  Math.abs(2 * colors.replaceAll('b', '').length - colors.length) < 3;

const isLawful = (white, black) =>
  !white.met.includes(black.id) &&
  isFair(`${white.colors}w`) &&
  isFair(`${black.colors}b`);

/** By trying every way. */
function canPair(field, suits = () => true) {
  const without = (...gone) => field.filter((it) => !gone.includes(it));
  if (field.length % 2)
    return field.some((it) => !it.hadBye && canPair(without(it), suits));
  const [a, ...rest] = field;
  const fits = (b) => (isLawful(a, b) || isLawful(b, a)) && suits(a, b);
  return !a || rest.some((b) => fits(b) && canPair(without(a, b), suits));
}

function checkRound(field, { boards, bye }) {
  const find = (id) => field.find((it) => it.id === id);
  const seated = boards.flatMap(({ white, black }) => [white, black]);
  expect([...seated, ...(bye ? [bye] : [])].sort()).toEqual(
    field.map(({ id }) => id).sort(),
  );
  const pairs = boards.map(({ white, black }) => [find(white), find(black)]);
  expect(pairs.filter(([white, black]) => !isLawful(white, black))).toEqual([]);
  expect(find(bye)?.hadBye ?? false).toBe(false);
  const isLevel = (a, b) => a.points === b.points && !a.seen.includes(b.id);
  if (field.length <= 12 && !bye && canPair(field, isLevel))
    expect(pairs.every(([a, b]) => isLevel(a, b))).toBe(true);
}

function comingsAndGoings(tournament, pick) {
  const round = tournament.rounds.length + 1;
  const { players } = tournament;
  const someone = () => players[pick(players.length)].id;
  const late = { id: `L${round}`, name: `L${round}`, rating: pick(3) };
  const changes = [
    { type: 'withdraw', player: someone(), isWithdrawn: pick(3) > 0 },
    { type: 'excuse', player: someone(), round, leave: 'half' },
    ...(players.length < 200 ? [{ type: 'enter', entrants: [late] }] : []),
  ];
  return after(tournament, ...changes.filter(() => pick(3) === 0));
}

/** Gives how many rounds could be paired. */
function playOut(players, swissRounds, dice) {
  const pick = (count) => dice.next().value % count;
  let tournament = entered(players, { swissRounds });
  for (let round = 1; round <= swissRounds; round++) {
    tournament = comingsAndGoings(tournament, pick);
    const field = fieldOf(tournament);
    const { value, error } = changed(tournament, { type: 'pair', round }, DAY);
    if (error) {
      const kind = field.length < 2 ? 'too-few-players' : 'no-pairing';
      expect(error.kind).toBe(kind);
      expect(field.length > 1 && canPair(field)).toBe(false);
      return round - 1;
    }
    checkRound(field, value.rounds.at(-1));
    tournament = played(value, () => RESULTS[pick(RESULTS.length)]);
  }
  return swissRounds;
}

const dice = fc.noBias(fc.infiniteStream(fc.nat(9999)));
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

test('a small field is paired lawfully for as long as there is a way', () => {
  let deadEnds = 0;
  const property = fc.property(between(5, 12), dice, (players, rolls) => {
    deadEnds += Number(playOut(players, 14, rolls) < 14);
  });
  fc.assert(property, { numRuns: 100 });
  expect(deadEnds).toBeGreaterThan(50);
});

test.each([
  [13, 40, 20],
  [41, 199, 3],
  [200, 200, 1],
])('from %i to %i players are paired lawfully', (least, most, numRuns) => {
  const property = fc.property(between(least, most), dice, (players, rolls) => {
    expect(playOut(players, 7, rolls)).toBe(7);
  });
  fc.assert(property, { numRuns });
});

const boardsOf = ({ rounds }) =>
  rounds
    .at(-1)
    .boards.map(({ white, black }) => `${white}-${black}`)
    .join(' ');

const topWins = ({ white, black }) =>
  white.localeCompare(black, 'en', { numeric: true }) < 0 ? '1-0' : '0-1';

test('the top half meets the bottom half, and the last has the bye', () => {
  const first = played(entered(9), topWins);
  expect(boardsOf(first)).toBe('P1-P5 P6-P2 P3-P7 P8-P4');
  expect(first.rounds[0].bye).toBe('P9');
});

test('a latecomer plays at once, and the lowest who has played has the bye', () => {
  const entrants = [{ id: 'Zoe', name: 'Zoe' }];
  const first = played(entered(12), topWins);
  const second = played(after(first, { type: 'enter', entrants }));
  expect(second.rounds[1].bye).toBe('P12');
});

test('within a score group, colours alternate where the halves allow it', () => {
  const second = played(played(entered(8), topWins));
  expect(boardsOf(second)).toBe('P4-P1 P2-P3 P5-P8 P7-P6');
});

test('the last of an odd score group goes down to the first of the next', () => {
  const second = played(played(entered(10), topWins));
  expect(boardsOf(second)).toBe('P4-P1 P2-P3 P6-P5 P10-P7 P8-P9');
});

test('two whose game was forfeited meet again only as a last resort', () => {
  const forfeited = (count) => played(entered(count), () => '--');
  expect(boardsOf(played(forfeited(2)))).toBe('P1-P2');
  expect(boardsOf(forfeited(4))).toBe('P1-P3 P4-P2');
  expect(boardsOf(played(forfeited(4)))).toBe('P1-P4 P3-P2');
});
