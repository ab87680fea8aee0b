import type { Exercise } from '../exercise.ts';
import type { LineGoal } from '../goals/lines.ts';
import { puzzleName } from '../names.ts';
import type { Puzzle } from './puzzle.ts';

export function exerciseOfPuzzle(
  puzzle: Puzzle,
  { isMixed }: Pick<LineGoal, 'isMixed'> = {},
): Exercise & { goal: LineGoal } {
  const { id, fen, themes, alsoRight = [] } = puzzle;
  const [played = '', answer = '', ...rest] = puzzle.moves;
  const instead = alsoRight.map((move) => [{ move, isRight: true }]);
  const moves = [{ move: answer, instead }, ...rest.map((move) => ({ move }))];
  const goal = {
    kind: 'line',
    themes,
    moves,
    ...(isMixed && { isMixed }),
  } as const;
  return { id: puzzleName(id), fen, played, goal };
}
