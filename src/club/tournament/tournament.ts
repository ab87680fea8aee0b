// A tournament is plain data, the same in a browser and in a club.
import type { GameResult } from 'adoube/rules';
import type { MatchTerms } from '../match/terms.ts';

export const SYSTEMS = ['swiss', 'all-play-all'] as const;
export const PLACES = ['screens', 'wood', 'both'] as const;
/** Black did not come; White did not; neither did. */
export const FORFEITS = ['+-', '-+', '--'] as const;

export const MOST_PLAYERS = { swiss: 200, 'all-play-all': 60 };
export const MOST_SWISS_ROUNDS = 30;

export type Forfeit = (typeof FORFEITS)[number];
export type Outcome = GameResult | Forfeit;

export interface Settings {
  readonly name: string;
  readonly system: (typeof SYSTEMS)[number];
  /** An all-play-all has as many as its table: see `roundCountOf`. */
  readonly swissRounds: number;
  readonly place: (typeof PLACES)[number];
  readonly terms: MatchTerms;
}

export interface Entrant {
  readonly id: string;
  readonly name: string;
  readonly rating?: number | undefined;
}

/** What a round that someone asked to miss gives them. */
export type Leave = 'half' | 'zero';

export interface Player extends Entrant {
  /** By the round's number. */
  readonly leave: Readonly<Record<number, Leave>>;
  readonly isWithdrawn: boolean;
}

/** One board. Its players are given by their ids. */
export interface Pairing {
  readonly white: string;
  readonly black: string;
  readonly result: Outcome | null;
  readonly isOnScreens: boolean;
  /** A club fills these in, for a game that has begun on screens. */
  readonly gameId?: string | undefined;
  readonly isLive?: boolean | undefined;
}

export interface Round {
  /** Until it starts, it is a draft that counts for nothing. */
  readonly startedAt: number | null;
  readonly boards: readonly Pairing[];
  /** The odd one out. */
  readonly bye: string | null;
}

export interface Tournament extends Settings {
  /** In the order of their start numbers. */
  readonly players: readonly Player[];
  /** Rounds and boards are numbered from 1. Only the last may be a draft. */
  readonly rounds: readonly Round[];
}

export const newTournament = (settings: Settings): Tournament => ({
  ...settings,
  players: [],
  rounds: [],
});

export function settingsOf(tournament: Tournament): Settings {
  const { name, system, swissRounds, place, terms } = tournament;
  return { name, system, swissRounds, place, terms };
}

export const isSwiss = ({ system }: Settings): boolean => system === 'swiss';

export const isForfeit = (result: Outcome | null): result is Forfeit =>
  FORFEITS.some((it) => it === result);

const FORFEITED = { '+-': '1-0', '-+': '0-1', '--': null } as const;

/** As a game has it. No game can be lost by both. */
export const gameResultOf = (result: Outcome | null): GameResult | null =>
  isForfeit(result) ? FORFEITED[result] : result;

/** The rounds in which so many can all meet. */
export const roundsOfTable = (players: number): number =>
  players % 2 ? players : Math.max(0, players - 1);

export const roundCountOf = (it: Tournament): number =>
  isSwiss(it) ? it.swissRounds : roundsOfTable(it.players.length);

export const startedRounds = ({ rounds }: Tournament): Round[] =>
  rounds.filter(({ startedAt }) => startedAt !== null);

export const draftOf = ({ rounds }: Tournament): Round | undefined =>
  rounds.find(({ startedAt }) => startedAt === null);

export const isComplete = ({ boards }: Round): boolean =>
  boards.every(({ result }) => result);

export const awaitedIn = ({ boards }: Round): number =>
  boards.filter(({ result }) => !result).length;

export function isFinished(tournament: Tournament): boolean {
  const rounds = startedRounds(tournament);
  const enough = Math.max(1, roundCountOf(tournament));
  return rounds.length >= enough && rounds.every(isComplete);
}

export const playerWithId = ({ players }: Tournament, id: string) =>
  players.find((it) => it.id === id);

export const nameOf = (tournament: Tournament, id: string): string =>
  playerWithId(tournament, id)?.name ?? '';

/** Board 0 is the bye. Nothing, for one who is not in the round. */
export function seatOf({ boards, bye }: Round, id: string) {
  if (id === bye) return { board: 0, color: 'white' } as const;
  const i = boards.findIndex((it) => it.white === id || it.black === id);
  if (i < 0) return undefined;
  const color = boards[i]?.white === id ? 'white' : 'black';
  return { board: i + 1, color } as const;
}

/** With a board or the bye, in a round that has started. */
export const hasSat = (tournament: Tournament, id: string): boolean =>
  startedRounds(tournament).some((it) => seatOf(it, id));

export type Seat = NonNullable<ReturnType<typeof seatOf>>;
