/// <reference path="./blossom.d.ts" />
// The cheapest way to put everyone in twos, by Edmonds's weighted matching.
import blossom from 'edmonds-blossom-fixed';

/** Whole numbers from 0. No saving on a later one makes up for an earlier. */
export type Costs = readonly number[];

interface Edge {
  readonly from: number;
  readonly to: number;
  readonly costs: Costs;
}

/** What one of each cost weighs: more than all the later ones on every board. */
function unitsOf(edges: readonly Edge[], boards: number) {
  const units: number[] = [];
  let [unit, dearest] = [1, 0];
  for (let tier = (edges[0]?.costs.length ?? 0) - 1; tier >= 0; tier--) {
    const most = edges.reduce((so, it) => Math.max(so, it.costs[tier] ?? 0), 0);
    units[tier] = unit;
    dearest += unit * most;
    unit *= most * boards + 1;
  }
  return { units, dearest };
}

/**
 * Nothing, only if there is no way. `costsOf` gives nothing for two who may not
 * meet. It takes them, and the pairs come, in the order of the `field`.
 */
export function cheapestPairs<T>(
  field: readonly T[],
  costsOf: (first: T, second: T) => Costs | undefined,
): [T, T][] | undefined {
  const edges: Edge[] = [];
  for (const [from, first] of field.entries()) {
    for (let to = from + 1; to < field.length; to++) {
      const costs = costsOf(first, field[to] as T);
      if (costs) edges.push({ from, to, costs });
    }
  }
  const { units, dearest } = unitsOf(edges, field.length / 2);
  const weightOf = (costs: Costs) =>
    costs.reduce((so, it, tier) => so - it * (units[tier] ?? 0), dearest + 1);
  const mates = blossom(
    edges.map(({ from, to, costs }) => [from, to, weightOf(costs)]),
    true,
  );
  const pairs = mates.flatMap((mate, i): [T, T][] =>
    mate > i ? [[field[i] as T, field[mate] as T]] : [],
  );
  return 2 * pairs.length === field.length ? pairs : undefined;
}
