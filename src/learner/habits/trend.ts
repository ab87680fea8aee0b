// The one thing that the latest games say about how a learner is getting on.
import type { Habits } from './habits.ts';
import { habitSeries, type Point } from './series.ts';

/** With fewer, any change may be chance. */
const FEWEST_GAMES = 4;
const MOST_GAMES = 10;

/** A change is at least half a slip a game, and a quarter of what there was. */
const LEAST_CHANGE = 0.5;
const LEAST_SHARE = 0.25;

export interface Trend {
  readonly habit: 'hanging' | 'illegal';
  readonly kind: 'fewer' | 'more' | 'never' | 'steady';
  /** The oldest first. */
  readonly points: readonly Point[];
  /** So many of the newest are compared with as many of the oldest. */
  readonly half: number;
}

const meanOf = (points: readonly Point[]): number =>
  points.reduce((sum, { value }) => sum + value, 0) / points.length;

function kindOf(points: readonly Point[], half: number): Trend['kind'] {
  if (meanOf(points) === 0) return 'never';
  const before = meanOf(points.slice(0, half));
  const now = meanOf(points.slice(-half));
  const least = Math.max(LEAST_CHANGE, LEAST_SHARE * Math.max(before, now));
  if (Math.abs(now - before) < least) return 'steady';
  return now < before ? 'fewer' : 'more';
}

/** Takebacks hide slips, so only games played like the latest are compared. */
function trendIn(habit: Trend['habit'], all: readonly Point[]): Trend[] {
  const points = all
    .filter(({ isHelped }) => isHelped === all.at(-1)?.isHelped)
    .slice(-MOST_GAMES);
  if (points.length < FEWEST_GAMES) return [];
  const half = points.length >> 1;
  return [{ habit, kind: kindOf(points, half), points, half }];
}

/**
 * A change comes first, for better or for worse. Never trying an illegal move
 * is no news. `games` have the oldest first.
 */
export function trendOf(games: readonly Habits[]): Trend | undefined {
  const series = habitSeries(games);
  const trends = (['hanging', 'illegal'] as const).flatMap((habit) =>
    trendIn(habit, series.find((it) => it.habit === habit)?.points ?? []),
  );
  return (
    trends.find(({ kind }) => kind === 'fewer' || kind === 'more') ??
    trends.find(({ habit, kind }) => habit === 'hanging' || kind !== 'never')
  );
}
