// Pairs a class: no repeats while they can be avoided, then by level, with
// colours alternating and the bye going round.

import { cheapestPairs } from '../matching.ts';
import type { Round } from '../views.ts';

export interface Entrant {
  readonly id: string;
  readonly rating: number;
}

export interface Pairing {
  /** White first, the strongest board first. */
  readonly pairs: readonly (readonly [string, string])[];
  readonly bye: string | undefined;
}

interface Seeded {
  readonly id: string;
  level: number;
  /** Games with Black, less those with White; and 1 or -1 for the latest. */
  balance: number;
  latest: number;
  byes: number;
  /** How often, by each opponent's id. */
  readonly met: Map<string, number>;
}

/** Teaching games and wooden boards move no rating, so results count as well. */
const LEVEL_A_WIN = 30;
const BLACK_GAINS = { '1-0': -1, '1/2-1/2': 0, '0-1': 1 };

function addGame(it: Seeded, side: number, against: string, gain: number) {
  it.level += LEVEL_A_WIN * side * gain;
  it.balance += side;
  it.latest = side;
  it.met.set(against, (it.met.get(against) ?? 0) + 1);
}

/** The strongest first. */
function seeded(present: readonly Entrant[], rounds: readonly Round[]) {
  const field = new Map<string, Seeded>();
  for (const { id, rating: level } of present)
    field.set(id, {
      id,
      level,
      balance: 0,
      latest: 0,
      byes: 0,
      met: new Map(),
    });
  for (const { boards } of rounds) {
    for (const { white, black, result } of boards) {
      const [first, second] = [field.get(white.id), field.get(black?.id ?? '')];
      const gain = result ? BLACK_GAINS[result] : 0;
      if (first && black) addGame(first, -1, black.id, gain);
      else if (first) first.byes++;
      if (second) addGame(second, 1, white.id, gain);
    }
  }
  return [...field.values()].sort((a, b) => b.level - a.level);
}

/** Above 0 is due White, below 0 due Black. */
const dueOf = ({ balance, latest }: Seeded): number => 2 * balance + latest;

/** How far out of step one of the two must go, if both are due one colour. */
function clashOf(a: Seeded, b: Seeded): number {
  const [one, other] = [dueOf(a), dueOf(b)];
  return one * other > 0 ? Math.min(Math.abs(one), Math.abs(other)) : 0;
}

export function pair(
  present: readonly Entrant[],
  rounds: readonly Round[],
): Pairing {
  const field = seeded(present, rounds);
  const [bye] =
    field.length % 2 ? field.toReversed().sort((a, b) => a.byes - b.byes) : [];
  const places = [...field.filter((it) => it !== bye).entries()];
  const found = cheapestPairs(places, ([i, a], [j, b]) => [
    a.met.get(b.id) ?? 0,
    j - i + clashOf(a, b),
  ]);
  const pairs = (found ?? []).map(([[, a], [, b]], board) => {
    const lead = dueOf(a) - dueOf(b);
    const isFirstWhite = lead === 0 ? board % 2 === 1 : lead > 0;
    return isFirstWhite ? ([a.id, b.id] as const) : ([b.id, a.id] as const);
  });
  return { pairs, bye: bye?.id };
}
