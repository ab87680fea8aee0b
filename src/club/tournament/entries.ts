// Who is in a tournament: entering, withdrawing, and missing a round.
import { isSameName } from '../../text/names.ts';
import { tableRound } from './draft.ts';
import { refuse } from './refusals.ts';
import {
  type Entrant,
  hasSat,
  isSwiss,
  type Leave,
  MOST_PLAYERS,
  type Player,
  playerWithId,
  type Round,
  seatOf,
  startedRounds,
  type Tournament,
} from './tournament.ts';

const known = (tournament: Tournament, id: string): Player =>
  playerWithId(tournament, id) ?? refuse({ kind: 'moved-on' });

const byRating = (a: Entrant, b: Entrant) => (b.rating ?? 0) - (a.rating ?? 0);

const withPlayer = (tournament: Tournament, player: Player): Tournament => ({
  ...tournament,
  players: tournament.players.map((it) => (it.id === player.id ? player : it)),
});

function checkName(players: readonly Player[], { id, name }: Entrant): void {
  if (players.some((it) => it.id !== id && isSameName(it.name, name)))
    refuse({ kind: 'name-taken', name });
}

export function checkSize({ system, players }: Tournament): void {
  const most = MOST_PLAYERS[system];
  if (players.length > most) refuse({ kind: 'too-many-players', most });
}

/** The newcomer has nobody's number, and owes a game to each who was free. */
function withLastNumber(tournament: Tournament): Tournament {
  const owing = (round: Round, i: number): Round => {
    const [owed] = tableRound(tournament, i + 1).boards;
    const added = owed ? [{ ...owed, isOnScreens: false }] : [];
    return { ...round, boards: [...round.boards, ...added], bye: null };
  };
  return { ...tournament, rounds: startedRounds(tournament).map(owing) };
}

/** Start numbers go by rating, and then by the order of entry. */
export function withEntrants(
  tournament: Tournament,
  entrants: readonly Entrant[],
  hasHalfByes = false,
): Tournament {
  const missed =
    hasHalfByes && isSwiss(tournament) ? startedRounds(tournament) : [];
  const leave = Object.fromEntries(
    missed.map((_, i) => [i + 1, 'half' as const]),
  );
  const players = [...tournament.players];
  for (const entrant of entrants) {
    if (players.some(({ id }) => id === entrant.id)) continue;
    checkName(players, entrant);
    players.push({ ...entrant, leave, isWithdrawn: false });
    checkSize({ ...tournament, players });
  }
  const added = players.length - tournament.players.length;
  if (added === 0) return tournament;
  if (isSwiss(tournament) || startedRounds(tournament).length === 0)
    return { ...tournament, players: players.sort(byRating) };
  if (added > 1 || players.length % 2) refuse({ kind: 'table-settled' });
  const grown = withLastNumber({ ...tournament, players });
  const drafts = tournament.rounds.slice(grown.rounds.length);
  return { ...grown, rounds: [...grown.rounds, ...drafts] };
}

export function withName(tournament: Tournament, id: string, name: string) {
  checkName(tournament.players, { id, name });
  return withPlayer(tournament, { ...known(tournament, id), name });
}

/** For one who was entered by mistake. */
export function without(tournament: Tournament, id: string): Tournament {
  const player = playerWithId(tournament, id);
  if (!player) return tournament;
  if (hasSat(tournament, id)) refuse({ kind: 'has-played', name: player.name });
  const players = tournament.players.filter((it) => it !== player);
  return { ...tournament, players };
}

/** Leave that they had asked for in rounds to come lapses. */
export function withdrawn(
  tournament: Tournament,
  id: string,
  isWithdrawn: boolean,
): Tournament {
  const player = known(tournament, id);
  if (player.isWithdrawn === isWithdrawn) return tournament;
  const { length } = startedRounds(tournament);
  const past = Object.entries(player.leave).filter(([it]) => +it <= length);
  const leave = Object.fromEntries(past);
  return withPlayer(tournament, { ...player, leave, isWithdrawn });
}

/** For a round to come, or one that they missed, as by entering late. */
export function withLeave(
  tournament: Tournament,
  id: string,
  round: number,
  given: Leave | null,
): Tournament {
  if (!isSwiss(tournament)) refuse({ kind: 'table-has-no-leave' });
  const player = known(tournament, id);
  const started = startedRounds(tournament)[round - 1];
  if (given && started && seatOf(started, id))
    refuse({ kind: 'is-paired', name: player.name, round });
  const { [round]: _, ...others } = player.leave;
  const leave = given ? { ...others, [round]: given } : others;
  return withPlayer(tournament, { ...player, leave });
}
