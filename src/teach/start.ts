// Where an exercise of the teacher's begins.
import { mainLine, startOf } from '../exercise/puzzles/tree.ts';
import type { Situation } from '../exercise/situation.ts';
import type { OwnItem } from './set.ts';

type Setup = Pick<OwnItem, 'fen' | 'played' | 'isAlone'>;

/** With the pupil to move. Nothing, if the position cannot be read. */
export function askedAt({
  fen,
  played = '',
  isAlone,
}: Setup): Situation | undefined {
  const lead = (played.match(/\S+/g) ?? []).map((move) => ({ move }));
  try {
    const first = startOf({ fen, isAlone });
    return mainLine(first, lead).at(-1)?.after ?? first;
  } catch {
    return undefined;
  }
}
