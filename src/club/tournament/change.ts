// All that can be done to a tournament. Each change says what it should be
// like afterwards, so one that comes twice does nothing more.
import type { Result } from 'adoube/rules';
import { arbiterOf, playersIn, withDraft, withSwap } from './draft.ts';
import {
  checkSize,
  withdrawn,
  withEntrants,
  withLeave,
  withName,
  without,
} from './entries.ts';
import { Objection, refuse, type TournamentRefusal } from './refusals.ts';
import {
  draftOf,
  type Entrant,
  isSwiss,
  type Leave,
  type Outcome,
  type Pairing,
  type Round,
  type Seat,
  type Settings,
  seatOf,
  startedRounds,
  type Tournament,
} from './tournament.ts';

/** A board goes by its players, since its number may have changed. */
interface AtBoard {
  round: number;
  white: string;
  black: string;
}

interface Changes {
  settle: { settings: Settings };
  /** Latecomers to a Swiss may have half a point for each round missed. */
  enter: { entrants: readonly Entrant[]; hasHalfByes?: boolean | undefined };
  rename: { player: string; name: string };
  strike: { player: string };
  withdraw: { player: string; isWithdrawn: boolean };
  excuse: { player: string; round: number; leave: Leave | null };
  pair: { round: number };
  /** The `player`, who has that `seat` in the draft, and the `other`. */
  swap: { player: string; seat: Seat; other: string };
  start: { round: number };
  /** Takes back the last round, with its results. */
  unpair: { round: number };
  /** A latecomer to a Swiss round takes on whoever has its bye. */
  join: { round: number; player: string };
  place: AtBoard & { isOnScreens: boolean };
  result: AtBoard & { result: Outcome | null };
  /** Gives up that game on screens, with its result, for a new one. */
  replay: AtBoard & { gameId: string };
}

export type Change<T extends keyof Changes = keyof Changes> = {
  [Type in T]: { readonly type: Type } & Readonly<Changes[Type]>;
}[T];

function withRound(
  tournament: Tournament,
  number: number,
  edit: (round: Round) => Round,
): Tournament {
  const { rounds } = tournament;
  const round = rounds[number - 1] ?? refuse({ kind: 'moved-on' });
  return { ...tournament, rounds: rounds.with(number - 1, edit(round)) };
}

const withBoard = (
  tournament: Tournament,
  { round, white, black }: AtBoard,
  edit: (board: Pairing) => Pairing,
) =>
  withRound(tournament, round, ({ boards, ...rest }) => {
    const i = boards.findIndex((it) => it.white === white);
    const board = boards[i];
    if (board?.black !== black) refuse({ kind: 'moved-on' });
    return { ...rest, boards: boards.with(i, edit(board)) };
  });

function settled(tournament: Tournament, settings: Settings): Tournament {
  const round = startedRounds(tournament).length;
  const next = { ...tournament, ...settings };
  if (round > 0 && next.system !== tournament.system)
    refuse({ kind: 'system-settled' });
  if (isSwiss(next) && next.swissRounds < round)
    refuse({ kind: 'rounds-played', round });
  checkSize(next);
  if (isSwiss(next)) return next;
  return { ...next, players: next.players.map((it) => ({ ...it, leave: {} })) };
}

function paired(tournament: Tournament, round: number): Tournament {
  const { length } = tournament.rounds;
  if (round <= length) return tournament;
  if (round > length + 1 || draftOf(tournament)) refuse({ kind: 'moved-on' });
  return withDraft(tournament);
}

function swapped(tournament: Tournament, change: Change<'swap'>): Tournament {
  const { player, seat, other } = change;
  const draft = draftOf(tournament);
  const now = draft && seatOf(draft, player);
  if (!now || !seatOf(draft, other)) refuse({ kind: 'moved-on' });
  const isStill = now.board === seat.board && now.color === seat.color;
  return isStill ? withSwap(tournament, [player, other]) : tournament;
}

function unpaired(tournament: Tournament, round: number): Tournament {
  if (round < tournament.rounds.length) refuse({ kind: 'moved-on' });
  return { ...tournament, rounds: tournament.rounds.slice(0, round - 1) };
}

function joined(tournament: Tournament, { round, player }: Change<'join'>) {
  const rounds = startedRounds(tournament);
  const latest = rounds.at(-1);
  if (!latest || rounds.length !== round) refuse({ kind: 'moved-on' });
  if (seatOf(latest, player)) return tournament;
  if (!latest.bye) refuse({ kind: 'moved-on' });
  const sides = { white: latest.bye, black: player };
  const board: Pairing = {
    ...arbiterOf(tournament, round).seat(sides, true),
    result: null,
    isOnScreens: tournament.place === 'screens',
  };
  return withRound(withLeave(tournament, player, round, null), round, (it) => ({
    ...it,
    boards: [...it.boards, board],
    bye: null,
  }));
}

/** A game that leaves the screens is no longer the board's. */
function placed(tournament: Tournament, change: Change<'place'>): Tournament {
  const { isOnScreens } = change;
  return withBoard(tournament, change, (board) => {
    const { white, black, result } = board;
    if (board.isOnScreens === isOnScreens) return board;
    if (result) refuse({ kind: 'moved-on' });
    return { white, black, result, isOnScreens };
  });
}

function scored(tournament: Tournament, change: Change<'result'>): Tournament {
  const { round, result } = change;
  if (round > startedRounds(tournament).length) refuse({ kind: 'moved-on' });
  return withBoard(tournament, change, (it) => ({ ...it, result }));
}

const replayed = (tournament: Tournament, change: Change<'replay'>) =>
  withBoard(tournament, change, (board) => {
    const { white, black, isOnScreens, gameId } = board;
    if (gameId !== change.gameId) return board;
    return { white, black, result: null, isOnScreens };
  });

function after(was: Tournament, change: Change, now: number): Tournament {
  switch (change.type) {
    case 'settle':
      return settled(was, change.settings);
    case 'enter':
      return withEntrants(was, change.entrants, change.hasHalfByes);
    case 'rename':
      return withName(was, change.player, change.name);
    case 'strike':
      return without(was, change.player);
    case 'withdraw':
      return withdrawn(was, change.player, change.isWithdrawn);
    case 'excuse':
      return withLeave(was, change.player, change.round, change.leave);
    case 'pair':
      return paired(was, change.round);
    case 'swap':
      return swapped(was, change);
    case 'start':
      return withRound(was, change.round, (it) => ({
        ...it,
        startedAt: it.startedAt ?? now,
      }));
    case 'unpair':
      return unpaired(was, change.round);
    case 'join':
      return joined(was, change);
    case 'place':
      return placed(was, change);
    case 'result':
      return scored(was, change);
    case 'replay':
      return replayed(was, change);
  }
}

/** All that a draft was paired from. */
function groundsOf(tournament: Tournament): string {
  const { system, place, swissRounds, players } = tournament;
  const rounds = startedRounds(tournament);
  const next = rounds.length + 1;
  const present = playersIn(tournament, next).map(({ id }) => id);
  const scores = isSwiss(tournament)
    ? [
        next > swissRounds,
        rounds.map(({ boards }) => boards.map(({ result }) => result)),
        players.map(({ leave }) => rounds.map((_, i) => leave[i + 1])),
      ]
    : players.length;
  return JSON.stringify([system, place, present.toSorted(), scores]);
}

function attempt(
  work: () => Tournament,
): Result<Tournament, TournamentRefusal> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Objection) return { ok: false, error: error.fact };
    throw error;
  }
}

/** A draft whose grounds have changed is paired afresh, or else dropped. */
export function changed(was: Tournament, change: Change, now: number) {
  return attempt(() => {
    const next = after(was, change, now);
    const isKept = draftOf(was) && draftOf(next);
    if (!isKept || groundsOf(was) === groundsOf(next)) return next;
    const fresh = attempt(() => withDraft(next));
    return fresh.ok ? fresh.value : { ...next, rounds: startedRounds(next) };
  });
}
