// Direct encounter: article 6 of the tie-break regulations.
import { pointsOn, type Scorecard } from './scorecard.ts';
import { isSwiss, type Settings } from './tournament.ts';

interface Rival {
  readonly id: string;
  readonly card: Scorecard;
}

interface Line<T> {
  readonly rival: T;
  readonly points: number;
  /** How many of the others they have not played. */
  readonly missing: number;
}

/** The table of the games that some players have had with each other. */
export interface League<T> {
  readonly lines: readonly Line<T>[];
  readonly haveAllMet: boolean;
  /** Best first. Those in one tier are still level. */
  readonly tiers: readonly T[][];
}

/** 6.1: a forfeit is a game only in an all-play-all. */
export const gamesOn = (settings: Settings, card: Scorecard): Scorecard =>
  card.filter(
    ({ kind }) => kind === 'game' || (kind === 'forfeit' && !isSwiss(settings)),
  );

/** 6.3: each in turn who stays on top however the missing games might end. */
function outOfReach<T>(lines: readonly Line<T>[]): T[][] {
  const caught = lines.findIndex(({ points }, i) =>
    lines.slice(i + 1).some((it) => it.points + it.missing >= points),
  );
  const rivals = lines.map(({ rival }) => rival);
  const rest = caught < 0 ? [] : [rivals.splice(caught)];
  return [...rivals.map((it) => [it]), ...rest];
}

const byPoints = <T>(lines: readonly Line<T>[]): T[][] =>
  [...new Set(lines.map(({ points }) => points))].map((points) =>
    lines.filter((it) => it.points === points).map(({ rival }) => rival),
  );

function leagueOf<T extends Rival>(
  settings: Settings,
  rivals: readonly T[],
): League<T> {
  const ids = new Set<string | undefined>(rivals.map(({ id }) => id));
  const lineOf = (rival: T): Line<T> => {
    const all = gamesOn(settings, rival.card);
    const games = all.filter(({ opponent }) => ids.has(opponent));
    const met = new Set(games.map(({ opponent }) => opponent));
    let points = 0;
    // 6.1.2 takes the average: a corrected forfeit can make two meet twice.
    for (const id of met) {
      const theirs = games.filter(({ opponent }) => opponent === id);
      points += pointsOn(theirs) / theirs.length;
    }
    return { rival, points, missing: rivals.length - 1 - met.size };
  };
  const lines = rivals.map(lineOf).sort((a, b) => b.points - a.points);
  const haveAllMet = lines.every(({ missing }) => missing === 0);
  const tiers = haveAllMet ? byPoints(lines) : outOfReach(lines);
  return { lines, haveAllMet, tiers };
}

/** Those who are still level have a table of their own, until it parts none. */
export function tiersOf<T extends Rival>(
  settings: Settings,
  rivals: T[],
): T[][] {
  if (rivals.length === 1) return [rivals];
  const { tiers } = leagueOf(settings, rivals);
  if (tiers.length === 1) return [rivals];
  return tiers.flatMap((it) => tiersOf(settings, it));
}

/** The last of those tables that holds both of the pair. */
export function leagueBetween<T extends Rival>(
  settings: Settings,
  rivals: readonly T[],
  pair: readonly T[],
): League<T> {
  const league = leagueOf(settings, rivals);
  const tier = league.tiers.find((it) => pair.every((one) => it.includes(one)));
  const isSmaller = tier && tier.length < rivals.length;
  return isSmaller ? leagueBetween(settings, tier, pair) : league;
}
