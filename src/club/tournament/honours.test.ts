import { expect, it } from 'vitest';
import { honoursOf } from './honours.ts';
import { after, entered, played } from './test/sample.ts';
import type { Outcome, Pairing, Tournament } from './tournament.ts';

/** An all-play-all, played to its end. */
function finished(count: number, resultOf: (board: Pairing) => Outcome) {
  let tournament = entered(count, { system: 'all-play-all' });
  for (let round = count % 2 ? 0 : 1; round < count; round++)
    tournament = played(tournament, resultOf);
  return tournament;
}

const byNumber = ({ white, black }: Pairing) => (white < black ? '1-0' : '0-1');

const placesIn = (tournament: Tournament) =>
  honoursOf(tournament).map(({ place }) => place);

it('names three places, and never the last', () => {
  const none = undefined;
  expect(placesIn(finished(5, byNumber))).toEqual([1, 2, 3, none, none]);
  const drawnBelow = (it: Pairing) =>
    [it.white, it.black].includes('P1') ? byNumber(it) : '1/2-1/2';
  expect(placesIn(finished(4, drawnBelow))).toEqual([1, none, none, none]);
});

it('says when a place is shared', () => {
  const drawnAbove = (it: Pairing) =>
    it.white < 'P3' && it.black < 'P3' ? '1/2-1/2' : byNumber(it);
  expect(honoursOf(finished(4, drawnAbove))).toMatchObject([
    { place: 1, isShared: true, points: 2.5 },
    { place: 1, isShared: true, points: 2.5 },
    { place: 3, isShared: false },
    { place: undefined, points: 0, games: 3 },
  ]);
});

it('leaves out whoever never came', () => {
  const forfeited = played(entered(2), () => '+-');
  const entrants = [{ id: 'Late', name: 'Late' }];
  const honours = honoursOf(after(forfeited, { type: 'enter', entrants }));
  expect(honours.map(({ id }) => id)).toEqual([
    forfeited.rounds[0]?.boards[0]?.white,
  ]);
});
