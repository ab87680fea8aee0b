import say from '#words/sets';
import type { SetTrouble } from '../storage/sets.ts';

export const tellSetTrouble = (trouble: SetTrouble): string =>
  say.about(trouble);
