import say from '#words/wall';
import {
  startedRounds,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import { useQueryValue } from '../../kit/use-query.ts';
import type { Chart } from './chart.ts';
import { crosstable } from './crosstable.ts';
import { byBoard, byName } from './pairings.ts';
import { standings } from './standings.ts';

export const CHARTS = ['boards', 'names', 'standings', 'crosstable'] as const;
export type ChartName = (typeof CHARTS)[number];

export const isOfRound = (name: ChartName) =>
  name === 'boards' || name === 'names';

/** The tab that shows the same thing. */
export const tabPath = (path: string, name: ChartName) =>
  `${path}/${isOfRound(name) ? 'round' : name}`;

/** The address says which, so a reload keeps it. */
export function useChartName() {
  const [value, show] = useQueryValue('show');
  return [CHARTS.find((it) => it === value) ?? CHARTS[0], show] as const;
}

export function chartOf(
  tournament: Tournament,
  name: ChartName,
  round = tournament.rounds.length,
): Chart {
  const rounds = isOfRound(name) ? round : startedRounds(tournament).length;
  if (rounds === 0) {
    const title = say('chart', { name });
    return { title, warning: say('no-round-yet'), columns: [], key: [] };
  }
  const make = { boards: byBoard, names: byName, standings, crosstable };
  return make[name](tournament, round);
}
