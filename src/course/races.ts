// The little games' boards and rules, which the pages that only list them do without.
import { LEVELS, type Level } from '../exercise/small-games/levels.ts';
import files from './compiled/small-games.ts';
import type { SmallGameFile } from './schema.ts';

/** A game as it is set up against one opponent. With none, as it is written. */
export function raceOf({ id }: { id: string }, rival?: Level): SmallGameFile {
  const game = (files as SmallGameFile[]).find((it) => it.id === id);
  if (!game) throw new Error(`There is no little game "${id}"`);
  return rival === LEVELS[0] ? { ...game, ...game.easy } : game;
}
