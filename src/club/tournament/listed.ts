// A tournament, as a list shows it.
import {
  isFinished,
  roundCountOf,
  startedRounds,
  type Tournament,
} from './tournament.ts';

export const listed = (tournament: Tournament, id: string, at: number) => ({
  id,
  at,
  name: tournament.name,
  players: tournament.players.length,
  round: startedRounds(tournament).length,
  rounds: roundCountOf(tournament),
  isFinished: isFinished(tournament),
});

export type Listed = Readonly<ReturnType<typeof listed>>;
