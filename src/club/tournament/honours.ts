// What each player's certificate can truly say, and kindly.
import type { Entry } from './scorecard.ts';
import { standingsOf } from './standings.ts';
import type { Tournament } from './tournament.ts';

const PRIZES = 3;

const tookPart = ({ kind, points }: Entry) =>
  kind === 'forfeit' ? points > 0 : kind !== 'absent' && kind !== 'half-bye';

/** Best first. Only the first places are named, and never the last. */
export function honoursOf(tournament: Tournament) {
  const players = standingsOf(tournament).filter(({ card }) =>
    card.some(tookPart),
  );
  const last = players.at(-1)?.place;
  return players.map(({ id, name, place, isShared, points, card }) => {
    const isPrize =
      points > 0 && place <= PRIZES && (place === 1 || place !== last);
    return {
      id,
      name,
      points,
      games: card.filter(({ kind }) => kind === 'game').length,
      place: isPrize ? place : undefined,
      isShared,
    };
  });
}

export type Honour = ReturnType<typeof honoursOf>[number];
