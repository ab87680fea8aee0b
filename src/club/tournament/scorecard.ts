// What each round has come to for each player. Pairing, the standings and
// every export read this, so they cannot disagree.
import type { Color } from 'adoube/rules';
import {
  isForfeit,
  isSwiss,
  type Outcome,
  type Player,
  type Round,
  startedRounds,
  type Tournament,
} from './tournament.ts';

interface Meeting {
  readonly kind: 'game' | 'forfeit' | 'awaited';
  readonly opponent: string;
  readonly color: Color;
  readonly points: number;
}

interface Rest {
  /** The odd one out has a `bye` in a Swiss, and is `free` in an all-play-all. */
  readonly kind: 'bye' | 'free' | 'half-bye' | 'absent';
  readonly opponent?: undefined;
  readonly points: number;
}

export type Entry = Meeting | Rest;
/** An entry for each round that has started. */
export type Scorecard = readonly Entry[];

export const POINTS: Record<Outcome, Readonly<Record<Color, number>>> = {
  '1-0': { white: 1, black: 0 },
  '1/2-1/2': { white: 0.5, black: 0.5 },
  '0-1': { white: 0, black: 1 },
  '+-': { white: 1, black: 0 },
  '-+': { white: 0, black: 1 },
  '--': { white: 0, black: 0 },
};

function entriesIn(tournament: Tournament, { boards, bye }: Round) {
  const entries = new Map<string, Entry>();
  for (const { white, black, result } of boards) {
    const settled = isForfeit(result) ? 'forfeit' : 'game';
    const meeting = (color: Color, opponent: string): Meeting => ({
      kind: result ? settled : 'awaited',
      opponent,
      color,
      points: result ? POINTS[result][color] : 0,
    });
    entries.set(white, meeting('white', black));
    entries.set(black, meeting('black', white));
  }
  const odd: Rest = isSwiss(tournament)
    ? { kind: 'bye', points: 1 }
    : { kind: 'free', points: 0 };
  return bye === null ? entries : entries.set(bye, odd);
}

const missed = ({ leave }: Player, round: number): Rest =>
  leave[round] === 'half'
    ? { kind: 'half-bye', points: 0.5 }
    : { kind: 'absent', points: 0 };

/** By the players' ids. */
export function scorecardsOf(tournament: Tournament): Map<string, Scorecard> {
  const rounds = startedRounds(tournament).map((it) =>
    entriesIn(tournament, it),
  );
  return new Map(
    tournament.players.map((player) => [
      player.id,
      rounds.map((it, i) => it.get(player.id) ?? missed(player, i + 1)),
    ]),
  );
}

export const pointsOn = (card: Scorecard): number =>
  card.reduce((sum, { points }) => sum + points, 0);
