// What a class's pages are told of its tournaments.
import { listed } from '../../../club/tournament/listed.ts';
import { ownRoundOf } from '../../../club/tournament/own-round.ts';
import {
  isFinished,
  nameOf,
  playerWithId,
  startedRounds,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import type { OwnTournament, Playing } from '../../../club/views.ts';
import { DAY_MS } from '../../../learner/schedule/cards.ts';
import type { Db } from '../../store/tables.ts';
import { shared } from '../shared.ts';
import { tournamentsOf } from './stored.ts';

/** After its last change. */
const SHOWN_TO_PUPILS_MS = 28 * DAY_MS;

export async function tournamentsOfPupil(
  db: Db,
  classId: string,
  pupilId: string,
  now: number,
): Promise<OwnTournament[]> {
  const recent = await shared(db, classId, 'recent tournaments', () =>
    tournamentsOf(db, classId, now - SHOWN_TO_PUPILS_MS),
  );
  return recent.flatMap(({ id, tournament }) => {
    const player = playerWithId(tournament, pupilId);
    if (!player) return [];
    const own = ownRoundOf(tournament, player);
    return {
      id,
      name: tournament.name,
      isFinished: isFinished(tournament),
      own,
    };
  });
}

/** The games of each round that has one in play. */
const playingIn = (tournament: Tournament): Playing[] =>
  startedRounds(tournament)
    .filter(({ boards }) => boards.some(({ isLive }) => isLive))
    .flatMap(({ boards }) =>
      boards.flatMap(({ gameId, white, black }, i) => {
        if (!gameId) return [];
        const names = {
          white: nameOf(tournament, white),
          black: nameOf(tournament, black),
        };
        return { gameId, board: i + 1, names };
      }),
    );

export const listIn = (db: Db, classId: string) =>
  shared(db, classId, 'tournaments', async () => {
    const all = await tournamentsOf(db, classId);
    return {
      tournaments: all.map((it) => listed(it.tournament, it.id, it.changedAt)),
      playing: all.flatMap((it) => playingIn(it.tournament)),
    };
  });
