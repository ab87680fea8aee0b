import type { Game } from 'adoube/rules';
import { type Tip, tipsFor } from '../coach/tips.ts';
import { type GameRecord, learnerColor } from './record.ts';

/** A guided game's tips as they stand; an ordinary game has none. */
export function tipsOf(record: GameRecord, game: Game): Tip[] {
  if (!record.isGuided) return [];
  const hasLooked = record.help.some(({ kind }) => kind === 'last-move');
  return tipsFor(game, learnerColor(record), hasLooked);
}
