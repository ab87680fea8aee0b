// A few exercises from a skill's set or a theme's puzzles, the same for everyone.
import { puzzlesOf } from '../course/puzzles/load.ts';
import { oneFromEach } from '../course/sets/draft.ts';
import { setOf } from '../course/sets/sets.ts';
import { PARTS } from '../course/worksheets/parts.ts';
import type { BorrowedItem } from './set.ts';

interface Origin {
  readonly from: 'skill' | 'theme';
  readonly id: string;
}

export interface Draw extends Origin {
  readonly part: (typeof PARTS)[number];
  readonly count: number;
  /** From 0. Each round has other exercises, until the part is used up. */
  readonly round: number;
}

/** The easiest first. */
async function namesIn({ from, id }: Origin): Promise<string[]> {
  if (from === 'theme')
    return (await puzzlesOf(id)).map((it) => `puzzle:${it.id}`);
  // By the name that practice gives it, so that work done there can count.
  return (await setOf(id)).map(({ exercise, puzzle }) =>
    puzzle ? `puzzle:${puzzle.id}` : `set:${id}/${exercise.id}`,
  );
}

/** Fewer, if the part has no more. Rejects if they cannot be fetched. */
export async function drawItems(draw: Draw): Promise<BorrowedItem[]> {
  const names = await namesIn(draw);
  const size = Math.ceil(names.length / PARTS.length);
  const first = PARTS.indexOf(draw.part) * size;
  const part = names.slice(first, first + size);
  return oneFromEach(part, draw.count, draw.round).map((name, i) => ({
    id: String(i),
    name,
  }));
}

/** A drawn set's id says where it is from. */
export const idOfDraw = ({ from, id }: Origin): string => `${from}:${id}`;

/** A puzzle's name gives no theme, so without this every theme would be fetched. */
export async function fetchSourceOf(setId: string): Promise<void> {
  const [from, id] = setId.split(':');
  if (id && (from === 'skill' || from === 'theme')) await namesIn({ from, id });
}
