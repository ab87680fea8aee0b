// A set, cut in three for paper.
import type { SetItem } from '../sets/sets.ts';

export const PARTS = ['easy', 'middle', 'hard'] as const;

export const PER_PAGE = 6;

export interface Part {
  readonly id: (typeof PARTS)[number];
  /** A pupil sees this, and not how hard the part is. */
  readonly number: number;
  /** The number of its first exercise in the whole set. */
  readonly first: number;
  readonly items: readonly SetItem[];
}

/** Each part but the last fills its pages. */
export function partsOf(set: readonly SetItem[]): Part[] {
  const size = PER_PAGE * Math.ceil(set.length / PER_PAGE / PARTS.length);
  return PARTS.map((id, i) => ({
    id,
    number: i + 1,
    first: i * size + 1,
    items: set.slice(i * size, (i + 1) * size),
  }));
}

/** The easy, middle or hard third of a list that has the easiest first. */
export function thirdOf<T>(all: readonly T[], part: Part['id']): T[] {
  const size = Math.ceil(all.length / PARTS.length);
  const first = PARTS.indexOf(part) * size;
  return all.slice(first, first + size);
}
