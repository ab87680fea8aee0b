import { describe, expect, test } from 'vitest';
import { changed } from './change.ts';
import { pointsOn, scorecardsOf } from './scorecard.ts';
import { after, DAY, entered, played, SETTINGS } from './test/sample.ts';
import { draftOf, isFinished, seatOf } from './tournament.ts';

const refusal = (tournament, change) => changed(tournament, change, DAY).error;
const pointsOf = (tournament, id) => pointsOn(scorecardsOf(tournament).get(id));
const drafted = (it) =>
  after(it, { type: 'pair', round: it.rounds.length + 1 });
const enter = (name, rating?) => ({
  type: 'enter',
  entrants: [{ id: name, name, rating }],
});
const swap = (it, player, other) => ({
  ...{ type: 'swap', player, other },
  seat: seatOf(draftOf(it), player),
});
const result = (it, round, board, outcome) => {
  const { white, black } = it.rounds[round - 1].boards[board - 1];
  return { type: 'result', round, white, black, result: outcome };
};
const boardsOf = ({ rounds }, round = rounds.length) =>
  rounds[round - 1].boards.map((it) => `${it.white}-${it.black}`).join(' ');

describe('a Swiss', () => {
  // P1 beat P4, P5 beat P2 and P3 beat P6. P7 had the bye.
  const first = played(entered(7));
  const draft = drafted(first);

  test.each([
    enter('Zoe'),
    { type: 'rename', player: 'P1', name: 'Amy' },
    { type: 'withdraw', player: 'P1', isWithdrawn: true },
    { type: 'excuse', player: 'P1', round: 2, leave: 'half' },
    { type: 'start', round: 2 },
    { type: 'unpair', round: 2 },
    swap(draft, 'P1', 'P3'),
    result(draft, 1, 1, '-+'),
  ])('$type, done twice, is done once', (change) => {
    const once = after(draft, change);
    expect(once).not.toEqual(draft);
    expect(after(once, change)).toEqual(once);
  });

  test('a draft counts for nothing, and takes no result', () => {
    expect(scorecardsOf(draft)).toEqual(scorecardsOf(first));
    expect(refusal(draft, result(draft, 2, 1, '1-0')).kind).toBe('moved-on');
    expect(after(draft, { type: 'pair', round: 2 })).toBe(draft);
  });

  test('the next round waits for every result', () => {
    const open = after(draft, result(draft, 1, 2, null));
    expect(draftOf(open)).toBeUndefined();
    expect(refusal(open, { type: 'pair', round: 2 })).toEqual({
      kind: 'results-awaited',
      round: 1,
    });
  });

  test('a correction pairs a draft afresh, and leaves a started round', () => {
    const correction = result(first, 1, 1, '0-1');
    const right = drafted(after(first, correction));
    expect(after(draft, correction)).toEqual(right);
    const later = after(played(first), correction);
    expect(boardsOf(later)).toBe(boardsOf(draft));
    expect(pointsOf(later, 'P4') - pointsOf(played(first), 'P4')).toBe(1);
  });

  test('a swap outlasts a new name, but not a withdrawal', () => {
    const swapped = after(draft, swap(draft, 'P1', 'P3'));
    const renamed = after(swapped, { type: 'rename', player: 'P1', name: 'A' });
    expect(boardsOf(renamed)).toBe(boardsOf(swapped));
    const leaving = { type: 'withdraw', player: 'P2', isWithdrawn: true };
    expect(after(swapped, leaving)).toEqual(after(draft, leaving));
  });

  test('a swap is held to the rules, and names the one it breaks', () => {
    const { board, color } = seatOf(draftOf(draft), 'P1');
    const { white, black } = draftOf(draft).boards[board - 1];
    const opponent = color === 'white' ? black : white;
    expect(refusal(draft, swap(draft, opponent, 'P4'))).toMatchObject({
      kind: 'have-met',
      round: 1,
    });
    expect(refusal(draft, swap(draft, draftOf(draft).bye, 'P7'))).toEqual({
      kind: 'second-bye',
      name: 'P7',
      round: 1,
    });
  });

  test('nobody is swapped into a third White running', () => {
    const second = drafted(played(entered(4), () => '1/2-1/2'));
    const { white } = draftOf(second).boards.find((it) => it.black === 'P1');
    const third = drafted(played(after(second, swap(second, 'P1', white))));
    const board = draftOf(third).boards.find((it) => it.black === 'P1');
    expect(refusal(third, swap(third, 'P1', board.white))).toEqual({
      kind: 'color-too-often',
      name: 'P1',
      color: 'white',
    });
  });

  test('a latecomer is seeded by rating, and may have a half-point bye', () => {
    const bye = { type: 'excuse', player: 'Zoe', round: 1, leave: 'half' };
    const late = after(first, enter('Zoe', 900), bye);
    expect(late.players[0].id).toBe('Zoe');
    expect(pointsOf(late, 'Zoe')).toBe(0.5);
    expect(refusal(late, { ...bye, player: 'P1' }).kind).toBe('is-paired');
  });

  test('a latecomer may take on whoever has the bye', () => {
    const join = { type: 'join', round: 1, player: 'Zoe' };
    const joined = after(first, enter('Zoe'), join, join);
    expect(boardsOf(joined)).toBe(`${boardsOf(first)} P7-Zoe`);
    expect(pointsOf(joined, 'P7')).toBe(0);
  });

  test('a namesake is refused, and one who has played stays listed', () => {
    expect(refusal(first, enter('p1')).kind).toBe('name-taken');
    const strike = (player) => ({ type: 'strike', player });
    expect(refusal(first, strike('P7')).kind).toBe('has-played');
    expect(after(first, enter('Zoe'), strike('Zoe'))).toEqual(first);
  });

  test('it may end early, but not before what has been played', () => {
    const ending = (swissRounds) => ({
      type: 'settle',
      settings: { ...SETTINGS, swissRounds },
    });
    expect(isFinished(draft)).toBe(false);
    const ended = after(draft, ending(1));
    expect([isFinished(ended), draftOf(ended)]).toEqual([true, undefined]);
    expect(refusal(played(first), ending(1)).kind).toBe('rounds-played');
  });
});

describe('an all-play-all', () => {
  const five = entered(5, { system: 'all-play-all' });
  const toEnd = (it) => (it.rounds.length < 5 ? toEnd(played(it)) : it);

  test('each is free once, which gives no point', () => {
    const whole = toEnd(five);
    expect(isFinished(whole)).toBe(true);
    expect(five.players.map(({ id }) => pointsOf(whole, id))).toEqual([
      2, 2, 2, 2, 2,
    ]);
    expect(refusal(whole, { type: 'pair', round: 6 }).kind).toBe(
      'no-rounds-left',
    );
  });

  test('whoever withdraws forfeits the rest', () => {
    const leaving = { type: 'withdraw', player: 'P2', isWithdrawn: true };
    const card = scorecardsOf(toEnd(after(played(five), leaving))).get('P2');
    expect(card.map(({ kind }) => kind).join(' ')).toBe(
      'game forfeit free forfeit forfeit',
    );
    expect(pointsOn(card)).toBe(1);
  });

  test('a latecomer takes the free place, and owes the games missed', () => {
    const six = after(played(played(five)), enter('Zoe', 900));
    expect(boardsOf(six, 1)).toBe('P2-P5 P3-P4 P1-Zoe');
    expect(boardsOf(six, 2)).toBe('P5-P3 P1-P2 Zoe-P4');
    expect(boardsOf(drafted(six))).toBe('P2-Zoe P3-P1 P4-P5');
    expect(refusal(six, enter('Yan')).kind).toBe('table-settled');
  });

  test('two may change numbers only before it starts', () => {
    const draft = drafted(five);
    const swapped = after(draft, swap(draft, 'P1', 'P2'));
    expect([boardsOf(swapped), draftOf(swapped).bye]).toEqual([
      'P1-P5 P3-P4',
      'P2',
    ]);
    const next = drafted(played(five));
    expect(refusal(next, swap(next, 'P1', 'P3')).kind).toBe('table-settled');
  });
});
