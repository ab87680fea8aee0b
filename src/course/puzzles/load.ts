// The shipped puzzles, fetched a theme at a time.
import type { Puzzle } from '../../exercise/puzzles/puzzle.ts';
import themes from './compiled/themes.ts';
import { readShipped } from './shipped.ts';

interface Shelf {
  readonly easiest: number;
  readonly hardest: number;
  load(): Promise<{ default: string }>;
}

const SHELVES = new Map<string, Shelf>(Object.entries(themes));
const loaded = new Map<string, readonly Puzzle[]>();

/** The easiest first. Rejects if they cannot be fetched. */
export async function puzzlesOf(theme: string): Promise<readonly Puzzle[]> {
  const file = await SHELVES.get(theme)?.load();
  if (file && !loaded.has(theme)) loaded.set(theme, readShipped(file.default));
  return loaded.get(theme) ?? [];
}

/** Each theme, and by how much all its puzzles are too hard or too easy. */
export const themesFrom = (rating: number) =>
  [...SHELVES].map(([theme, { easiest, hardest }]) => ({
    theme,
    gap: Math.max(0, easiest - rating, rating - hardest),
  }));

/** For a link, which names no theme. One that is no longer offered still opens. */
export async function puzzleCalled(id: string): Promise<Puzzle | undefined> {
  const find = (puzzles: readonly Puzzle[]) =>
    puzzles.find((it) => it.id === id);
  const inHand = find([...loaded.values()].flat());
  if (inHand) return inHand;
  const { default: index } = await import('./compiled/puzzle-index.ts');
  const likely = Object.keys(index).filter((theme) =>
    index[theme]?.some((start) => id.startsWith(start)),
  );
  const all = await Promise.all(likely.map(puzzlesOf));
  return (
    find(all.flat()) ??
    find(readShipped((await import('./compiled/retired-puzzles.ts')).default))
  );
}
