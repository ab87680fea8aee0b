import type { ReactNode } from 'react';
import { puzzleName } from '../../../../exercise/names.ts';
import type { Puzzle } from '../../../../exercise/puzzles/puzzle.ts';
import { exerciseOfPuzzle } from '../../../../exercise/puzzles/puzzle-exercise.ts';
import { TERMS } from '../../../../exercise/run/terms.ts';
import { taskOf } from '../../../../exercise/task-of.ts';
import {
  type AttemptResult,
  asAttempt,
} from '../../../../learner/schedule/attempt.ts';
import { ExerciseScreen } from '../../../exercise/ExerciseScreen.tsx';
import { Heading } from '../../../exercise/LessonBars.tsx';
import { useRun } from '../../../exercise/use-run.ts';

interface Props {
  puzzle: Puzzle;
  title: string;
  /** The day, if it has come back as an old mistake. */
  occasion?: number;
  /** Under the board. */
  note?: string | undefined;
  /** Called once: at the first miss, or on solving. */
  onResult(result: AttemptResult): void;
  onNext(): void;
  /** Under the card. */
  children?: ReactNode;
}

export function PuzzleScreen(props: Props) {
  const { puzzle, title, occasion, note, onResult, onNext, children } = props;
  const runner = useRun({
    exercise: puzzleName(puzzle.id),
    occasion,
    task: () => taskOf(exerciseOfPuzzle(puzzle)),
    terms: TERMS.puzzle,
    onResult: (result) => onResult(asAttempt(result)),
  });
  const color = runner.run.task.scene.orientation;
  return (
    <ExerciseScreen
      {...{ runner, onNext }}
      above={<Heading back="practice" {...{ title, color }} />}
      below={<p>{note}</p>}
    >
      {children}
    </ExerciseScreen>
  );
}
