// What a class's pages are told of its tournaments.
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
import type { Held } from './stored.ts';

/** From the start of its last round. */
const FINISHED_SHOWN_MS = 28 * DAY_MS;

export function tournamentsOfPupil(
  all: readonly Held[],
  pupilId: string,
  now: number,
): OwnTournament[] {
  return all.flatMap(({ id, tournament }) => {
    const player = playerWithId(tournament, pupilId);
    const age = now - (tournament.rounds.at(-1)?.startedAt ?? now);
    const isOver = isFinished(tournament);
    if (!player || (isOver && age > FINISHED_SHOWN_MS)) return [];
    const own = ownRoundOf(tournament, player);
    return { id, name: tournament.name, isFinished: isOver, own };
  });
}

/** The games of each round that has one in play. */
export const playingIn = (tournament: Tournament): Playing[] =>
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
