// Tournaments for tests and benchmarks.
import { unwrap } from 'adoube/rules';
import { type Change, changed } from '../change.ts';
import {
  newTournament,
  type Outcome,
  type Pairing,
  type Settings,
  type Tournament,
} from '../tournament.ts';

export const SETTINGS: Settings = {
  name: 'Winter Cup',
  system: 'swiss',
  swissRounds: 5,
  place: 'wood',
  terms: { isTeaching: false, touchMove: true, dots: false },
};

export const DAY = Date.UTC(2026, 0, 15, 12);

export const after = (tournament: Tournament, ...changes: Change[]) =>
  changes.reduce((so, it) => unwrap(changed(so, it, DAY)), tournament);

/** Each player's id is their name. A count gives P1, P2 and so on. */
export function entered(
  who: number | readonly string[],
  settings: Partial<Settings> = {},
): Tournament {
  const names =
    typeof who === 'number'
      ? Array.from({ length: who }, (_, i) => `P${i + 1}`)
      : who;
  const entrants = names.map((name) => ({ id: name, name }));
  const empty = newTournament({ ...SETTINGS, ...settings });
  return after(empty, { type: 'enter', entrants });
}

/** Pairs the next round if need be, starts it, and gives every result. */
export function played(
  tournament: Tournament,
  resultOf: (board: Pairing, i: number) => Outcome = () => '1-0',
): Tournament {
  const round = tournament.rounds.filter((it) => it.startedAt).length + 1;
  const begun = after(
    tournament,
    { type: 'pair', round },
    { type: 'start', round },
  );
  const results = (begun.rounds.at(-1)?.boards ?? []).map((it, i): Change => {
    const result = it.result ?? resultOf(it, i);
    return { type: 'result', round, white: it.white, black: it.black, result };
  });
  return after(begun, ...results);
}
