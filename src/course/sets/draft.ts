// What a set is made of.

import type { Exercise } from '../../exercise/exercise.ts';
import { hashOf } from '../../text/hash.ts';

/** A line of a file in content/sets. */
export type Draft = Omit<Exercise, 'id'>;

/** The id comes from the position, so a set that is made again keeps its history. */
export const withId = (draft: Draft): Exercise => ({
  id: hashOf(`${draft.fen ?? ''} ${draft.played ?? ''}`).toString(36),
  ...draft,
});

/** So many of them, in order and at even distances. */
export const spreadOver = <T>(items: readonly T[], count: number): T[] =>
  items.filter(
    (_, i) =>
      Math.floor((i * count) / items.length) >
      Math.floor(((i - 1) * count) / items.length),
  );

/** One from each of `count` equal bands. None comes twice until its band is used up. */
export function oneFromEach<T>(
  items: readonly T[],
  count: number,
  round: number,
): T[] {
  const edge = (band: number) => Math.floor((band * items.length) / count);
  return Array.from({ length: count }, (_, band) =>
    items.slice(edge(band), edge(band + 1)),
  ).flatMap((band) => band[round % band.length] ?? []);
}
