// A theme's puzzles, chosen for paper.
import type { Puzzle } from '../../exercise/puzzles/puzzle.ts';
import { exerciseOfPuzzle } from '../../exercise/puzzles/puzzle-exercise.ts';
import { oneFromEach } from '../sets/draft.ts';
import { type Problem, problemOf } from './worksheet.ts';

const PER_SHEET = 12;

/**
 * One from each twelfth of the theme, by rating. `set` counts from 1, and no
 * puzzle comes twice until its twelfth is used up.
 */
export function puzzleSet(
  puzzles: readonly Puzzle[],
  theme: string,
  set: number,
): Puzzle[] {
  const graded = puzzles
    .filter(({ themes }) => themes.includes(theme))
    .sort((a, b) => a.rating - b.rating);
  return oneFromEach(graded, PER_SHEET, set - 1);
}

export const puzzleProblem = (puzzle: Puzzle): Problem =>
  problemOf(exerciseOfPuzzle(puzzle));
