// A Swiss round. One matching settles who must leave their score group, and
// then one for each group sets its top half against its bottom half.
import { type Costs, cheapestPairs } from '../matching.ts';
import {
  type Contender,
  colorDue,
  mayMeet,
  roundOfFreePoint,
  seated,
} from './swiss-rules.ts';

type Pair = [Contender, Contender];

/** It is lawful to pair again two whose game was forfeited, but a last resort. */
const werePaired = ({ card }: Contender, { id }: Contender): number =>
  Number(card.some(({ opponent }) => opponent === id));

function colorClash(a: Contender, b: Contender): number {
  const due = colorDue(a);
  return Number(!!due && due === colorDue(b));
}

function groupsOf(field: readonly Contender[]): Contender[][] {
  const scores = new Set(field.map(({ points }) => points));
  return [...scores].map((score) => field.filter((it) => it.points === score));
}

/** In an odd field, one meets `null`: the bye, below the lowest score. */
function pairAcrossGroups(field: readonly Contender[]) {
  const ranks = new Map(field.map((it, rank) => [it, rank]));
  const rankOf = (it: Contender) => ranks.get(it) ?? 0;
  const lowest = field.at(-1)?.points ?? 0;
  const spread = 2 * ((field[0]?.points ?? 0) - lowest) + 1;
  // As in the Dutch system, one who has already missed a game is spared.
  const queue = field
    .toReversed()
    .sort((a, b) => a.points - b.points || b.colors.length - a.colors.length);

  function costsOfBye(player: Contender): Costs | undefined {
    if (roundOfFreePoint(player)) return undefined;
    const gap = spread + 2 * (player.points - lowest);
    return [gap ** 2, queue.indexOf(player), 0, 0];
  }

  function costsOfGame(a: Contender, b: Contender): Costs | undefined {
    if (!mayMeet(a, b)) return undefined;
    const gap = 2 * (a.points - b.points + spread * werePaired(a, b));
    const isFloat = a.points !== b.points;
    // The last of one group goes down to the first of the next.
    return [gap ** 2, 0, colorClash(a, b), isFloat ? rankOf(b) - rankOf(a) : 0];
  }

  return cheapestPairs(field.length % 2 ? [...field, null] : field, (a, b) => {
    if (!a) return undefined;
    return b ? costsOfGame(a, b) : costsOfBye(a);
  });
}

function pairWithinGroup(group: readonly Contender[]): Pair[] {
  const half = group.length / 2;
  const pairs = cheapestPairs([...group.entries()], ([i, a], [j, b]) => {
    if (!mayMeet(a, b)) return undefined;
    const isOneHalf = Number(i < half === j < half);
    const shift = j - i - half;
    return [werePaired(a, b), isOneHalf, colorClash(a, b), shift ** 2];
  });
  // The first matching has shown that there is a way.
  return (pairs ?? []).map(([[, a], [, b]]) => [a, b]);
}

/** Nothing, only if no lawful pairing exists. The `field` is in rank order. */
export function pairSwiss(field: readonly Contender[]) {
  const found = pairAcrossGroups(field);
  if (!found) return undefined;
  const bye = found.find(([, b]) => !b)?.[0];
  const floats = found.filter(
    (it): it is Pair => !!it[1] && it[0]?.points !== it[1].points,
  );
  const gone = new Set([bye, ...floats.flat()]);
  const staying = groupsOf(field.filter((it) => !gone.has(it)));
  const boards = [...floats, ...staying.flatMap(pairWithinGroup)]
    .sort(
      ([a, b], [c, d]) =>
        c.points - a.points ||
        d.points - b.points ||
        field.indexOf(a) - field.indexOf(c),
    )
    .map(([higher, lower], i) => seated(higher, lower, i + 1));
  return { boards, bye: bye?.id ?? null };
}
