// How many rounds suit so many players.
import { MOST_PLAYERS, roundsOfTable, type Settings } from './tournament.ts';

const USUAL_ROUNDS = 5;

/** While each has met under half of the others, all can have a new opponent. */
const safeRounds = (players: number) => Math.ceil(players / 2);

/** Enough to find a winner, and one more to sort out the other places. */
export const roundsFor = (players: number): number =>
  players < 2
    ? USUAL_ROUNDS
    : Math.min(Math.ceil(Math.log2(players)) + 1, safeRounds(players));

export function adviceOn(
  { system, swissRounds }: Pick<Settings, 'system' | 'swissRounds'>,
  players: number,
) {
  const table = roundsOfTable(players);
  const facts = { players, table, suggested: roundsFor(players) };
  const advice = <Kind extends string>(kind: Kind) => ({ kind, ...facts });
  if (system !== 'swiss')
    return players < 2
      ? ({ kind: 'table-size', most: MOST_PLAYERS[system] } as const)
      : advice('table-rounds');
  if (players < 2) return advice('rounds-usual');
  if (swissRounds > table) return advice('rounds-impossible');
  if (swissRounds > safeRounds(players)) return advice('rounds-risky');
  return advice(2 ** swissRounds < players ? 'rounds-few' : 'rounds-suit');
}
