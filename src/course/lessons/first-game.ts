import type { Lesson } from '../exercise.ts';
import { FIRST_GAME } from '../progress.ts';

/** A guided game takes the place of its steps. */
export const firstGame: Lesson = {
  id: FIRST_GAME,
  title: 'Play a whole game',
  mark: 'queen',
  steps: [],
};
