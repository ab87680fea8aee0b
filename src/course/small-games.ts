// The little games along the path, in its order, from content/small-games.
import say, { type Messages } from '#words/small-games';
import { LEVELS } from '../exercise/small-games/levels.ts';
import games from './compiled/small-games.ts';
import type { SmallGameFile } from './schema.ts';

export type SmallGame = SmallGameFile & { readonly id: keyof Messages };

export const SMALL_GAMES = games as readonly SmallGame[];

export const smallGameWords = ({ id }: Pick<SmallGame, 'id'>) => say(id);

export const gameAfter = (lesson: { id: string }): SmallGame | undefined =>
  SMALL_GAMES.find(({ after }) => after === lesson.id);

/** The game as it is set up against one opponent. */
export const versus = (
  game: SmallGame,
  rival: string | undefined,
): SmallGame => (rival === LEVELS[0] ? { ...game, ...game.easy } : game);
