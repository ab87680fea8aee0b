// Who stands where, as if the tournament ended now, and why.
import { type League, leagueBetween, tiersOf } from './encounter.ts';
import { pointsOn, type Scorecard, scorecardsOf } from './scorecard.ts';
import {
  type Addend,
  reckonerOf,
  type Summed,
  type TieBreak,
  tieBreaksOf,
  totalOf,
} from './tie-breaks.ts';
import type { Player, Tournament } from './tournament.ts';

interface Scorer extends Player {
  /** The start number. */
  readonly number: number;
  readonly card: Scorecard;
  readonly points: number;
}

export interface Standing extends Scorer {
  /** Those whom nothing parts share one. */
  readonly place: number;
  readonly isShared: boolean;
  /**
   * Only those of `tieBreaksOf` count. Direct encounter is a place among those
   * level on points, or 0 where it parts none of them.
   */
  readonly tieBreaks: Readonly<Record<TieBreak, number>>;
}

type Unplaced = Omit<Standing, 'place' | 'isShared'>;

function encounterPlaces(tournament: Tournament, all: readonly Scorer[]) {
  const places = new Map<Scorer, number>();
  for (const points of new Set(all.map((it) => it.points))) {
    const level = all.filter((it) => it.points === points);
    const tiers = tiersOf(tournament, level);
    let place = 1;
    for (const tier of tiers.length > 1 ? tiers : []) {
      for (const it of tier) places.set(it, place);
      place += tier.length;
    }
  }
  return places;
}

/** The first tie-break that parts two players who are level on points. */
export const deciderOf = (tournament: Tournament, a: Unplaced, b: Unplaced) =>
  tieBreaksOf(tournament).find((it) => a.tieBreaks[it] !== b.tieBreaks[it]);

function compared(tournament: Tournament, a: Unplaced, b: Unplaced): number {
  if (a.points !== b.points) return b.points - a.points;
  const decider = deciderOf(tournament, a, b);
  if (!decider) return 0;
  const lead = b.tieBreaks[decider] - a.tieBreaks[decider];
  return decider === 'direct-encounter' ? -lead : lead;
}

/** Best first. Whoever has withdrawn keeps their row. */
export function standingsOf(tournament: Tournament): Standing[] {
  const cards = scorecardsOf(tournament);
  const scorers = tournament.players.map((player, i): Scorer => {
    const card = cards.get(player.id) ?? [];
    return { ...player, number: i + 1, card, points: pointsOn(card) };
  });
  const encounters = encounterPlaces(tournament, scorers);
  const sumsOf = reckonerOf(tournament, cards);
  const rows = scorers.map((it): Unplaced => {
    const sums = sumsOf(it.card);
    const tieBreaks = {
      'direct-encounter': encounters.get(it) ?? 0,
      'buchholz-cut': totalOf(sums['buchholz-cut']),
      buchholz: totalOf(sums.buchholz),
      'sonneborn-berger': totalOf(sums['sonneborn-berger']),
      wins: totalOf(sums.wins),
    };
    return { ...it, tieBreaks };
  });
  rows.sort((a, b) => compared(tournament, a, b));
  let place = 1;
  return rows.map((it, i) => {
    const isLevel = (other?: Unplaced) =>
      !!other && compared(tournament, it, other) === 0;
    if (!isLevel(rows[i - 1])) place = i + 1;
    return { ...it, place, isShared: place <= i || isLevel(rows[i + 1]) };
  });
}

/** Two who are level on points, the higher first. */
export type Pair = readonly [Standing, Standing];

/** One tie-break, tried on a pair. */
export type Trial =
  | {
      readonly kind: 'direct-encounter';
      readonly league: League<Standing>;
      /** A larger table came first, and left these level. */
      readonly isRepeated: boolean;
    }
  | { readonly kind: Summed; readonly sums: readonly Addend[][] };

/** The tie-breaks that left them level, and then the one that did not. */
export function reasonFor(
  tournament: Tournament,
  standings: readonly Standing[],
  pair: Pair,
): { level: Trial[]; decisive: Trial | undefined } {
  const cards = new Map(standings.map(({ id, card }) => [id, card]));
  const sums = pair.map(({ card }) => card).map(reckonerOf(tournament, cards));
  const rivals = standings.filter(({ points }) => points === pair[0].points);
  const league = leagueBetween(tournament, rivals, pair);
  const isRepeated = league.lines.length < rivals.length;
  const trials = tieBreaksOf(tournament).map(
    (kind): Trial =>
      kind === 'direct-encounter'
        ? { kind, league, isRepeated }
        : { kind, sums: sums.map((it) => it[kind]) },
  );
  const decider = deciderOf(tournament, ...pair);
  const at = trials.findIndex(({ kind }) => kind === decider);
  return { level: at < 0 ? trials : trials.slice(0, at), decisive: trials[at] };
}
