import { SQUARES } from 'adoube/rules';
import { oneOf, type Random } from '../chance.ts';
import type { Exercise } from '../exercise.ts';
import { foundInPlay, setupOf } from './casual-game.ts';

/** The board's own labels would give the answer away. */
export function squareQuestion(random: Random): Exercise {
  const square = oneOf(SQUARES, random) ?? 'e4';
  const kind = random() < 0.5 ? 'find-square' : 'name-square';
  // Left out, `pieces` would here mean an empty board.
  const setup = { pieces: undefined, ...foundInPlay(setupOf, random) };
  return { id: kind, kind, square, hidesCoordinates: true, ...setup };
}
