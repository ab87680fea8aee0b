// Pairs a class: no repeats while they can be avoided, then by level, with
// colours alternating and the bye going round.

import type { Round } from '../views.ts';
import { byesOf, scoresOf } from './standings.ts';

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
  readonly level: number;
  /** Above 0 is due White, below 0 due Black. */
  readonly due: number;
  readonly met: readonly string[];
}

/** Teaching games and wooden boards move no rating, so results count as well. */
const LEVEL_A_WIN = 30;
/** Both being due one colour is as bad as so many places between them. */
const COLOR_CLASH = 2.5;
/** Dead ends tried before one more repeat is allowed. */
const PATIENCE = 20_000;

function seeded({ id, rating }: Entrant, rounds: readonly Round[]): Seeded {
  const games = rounds
    .flatMap(({ boards }) => boards)
    .flatMap(({ white, black }) => {
      if (black && white.id === id) return { side: -1, against: black.id };
      return black?.id === id ? { side: 1, against: white.id } : [];
    });
  const net = scoresOf(id, rounds).reduce((sum, it) => sum + 2 * it - 1, 0);
  const balance = games.reduce((sum, { side }) => sum + side, 0);
  return {
    id,
    level: rating + LEVEL_A_WIN * net,
    due: 2 * balance + (games.at(-1)?.side ?? 0),
    met: games.map(({ against }) => against),
  };
}

const meetings = (a: Seeded, b: Seeded): number =>
  a.met.filter((id) => id === b.id).length;

type Pair = readonly [Seeded, Seeded];

/** From the top down, backing up at a dead end. `spare` is in earlier meetings. */
function pairWithin(field: readonly Seeded[], spare: number) {
  let tries = 0;
  function pairUp(
    [first, ...rest]: readonly Seeded[],
    left: number,
  ): Pair[] | undefined {
    if (!first) return [];
    const choices = rest
      .map((other, places) => ({
        other,
        repeats: meetings(first, other),
        cost: places + (first.due * other.due > 0 ? COLOR_CLASH : 0),
      }))
      .filter(({ repeats }) => repeats <= left)
      .sort((a, b) => a.repeats - b.repeats || a.cost - b.cost);
    for (const { other, repeats } of choices) {
      if (++tries > PATIENCE) return undefined;
      const later = pairUp(
        rest.filter((it) => it !== other),
        left - repeats,
      );
      if (later) return [[first, other], ...later];
    }
    return undefined;
  }
  return pairUp(field, spare);
}

function pairAll(field: readonly Seeded[]): Pair[] {
  for (let spare = 0; ; spare = Math.ceil(spare * 1.3) + Number(spare === 0)) {
    const pairs = pairWithin(field, spare);
    if (pairs) return pairs;
  }
}

export function pair(
  present: readonly Entrant[],
  rounds: readonly Round[],
): Pairing {
  const field = present
    .map((it) => seeded(it, rounds))
    .sort((a, b) => b.level - a.level);
  const [bye] =
    field.length % 2 === 0
      ? []
      : field
          .toReversed()
          .sort((a, b) => byesOf(a.id, rounds) - byesOf(b.id, rounds));
  const pairs = pairAll(field.filter((it) => it !== bye)).map(
    ([a, b], board) => {
      const isFirstWhite = a.due === b.due ? board % 2 === 1 : a.due > b.due;
      return isFirstWhite ? ([a.id, b.id] as const) : ([b.id, a.id] as const);
    },
  );
  return { pairs, bye: bye?.id };
}
