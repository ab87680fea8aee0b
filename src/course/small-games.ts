// The little games along the path, in its order, from content/small-games.
import say, { type Messages } from '#words/small-games';
import games from './compiled/game-outline.ts';
import type { SmallGameFile } from './schema.ts';

export type SmallGame = Pick<SmallGameFile, 'after' | 'aim'> & {
  readonly id: keyof Messages;
};

export const SMALL_GAMES = games as readonly SmallGame[];

export const smallGameWords = ({ id }: Pick<SmallGame, 'id'>) => say(id);

export const gameAfter = (lesson: { id: string }): SmallGame | undefined =>
  SMALL_GAMES.find(({ after }) => after === lesson.id);
