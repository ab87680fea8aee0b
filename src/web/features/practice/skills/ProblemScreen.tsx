import type { ReactNode } from 'react';
import say from '#words/skills';
import { lessonsAfter, titleOf } from '../../../../course/outline.ts';
import { unnamed } from '../../../../course/sets/sets.ts';
import { problemName } from '../../../../exercise/names.ts';
import { wordsUnder } from '../../../../exercise/own-words.ts';
import { exerciseOfPuzzle } from '../../../../exercise/puzzles/puzzle-exercise.ts';
import { isWon } from '../../../../exercise/run/run.ts';
import { TERMS } from '../../../../exercise/run/terms.ts';
import { colorIn } from '../../../../exercise/setup.ts';
import { taskOf } from '../../../../exercise/task-of.ts';
import {
  type AttemptResult,
  asAttempt,
} from '../../../../learner/schedule/attempt.ts';
import type { Dealt } from '../../../../learner/skills/rounds.ts';
import { ExerciseScreen } from '../../../exercise/ExerciseScreen.tsx';
import { Heading } from '../../../exercise/LessonBars.tsx';
import { useRun } from '../../../exercise/use-run.ts';
import { recordAttempt } from '../../../storage/practice.ts';

interface Props {
  problem: Dealt;
  title: string;
  /** Its skill is named only once it is solved. */
  isMixed: boolean;
  onNext(isRight: boolean): void;
  /** `Pips`. */
  children?: ReactNode;
}

function record(problem: Dealt, result: AttemptResult): void {
  if ('puzzle' in problem) {
    recordAttempt({ kind: 'puzzle', puzzle: problem.puzzle, result });
  } else {
    const { skill, id: exercise, grade } = problem;
    recordAttempt({ kind: 'set', skill, exercise, grade, result });
  }
}

function runOf(problem: Dealt, isMixed: boolean) {
  if ('puzzle' in problem) {
    const exercise = exerciseOfPuzzle(problem.puzzle, { isMixed });
    return { name: exercise.id, exercise, terms: TERMS.puzzle };
  }
  const { skill, id } = problem;
  const exercise = isMixed ? unnamed(problem.exercise) : problem.exercise;
  const terms = { ...TERMS.drill, untaught: lessonsAfter(skill) };
  return { name: problemName(skill, id), exercise, terms };
}

export function ProblemScreen(props: Props) {
  const { problem, title, isMixed, onNext, children } = props;
  const { name, exercise, terms } = runOf(problem, isMixed);
  const runner = useRun({
    exercise: name,
    // A hint is remembered by whoever leaves before answering, and comes back.
    occasion: problem.times || undefined,
    task: () => taskOf(exercise),
    terms,
    onResult: (result) => record(problem, asAttempt(result)),
  });
  const { run } = runner;
  const { skill } = problem;
  const from = skill && isWon(run) && titleOf({ id: skill });
  return (
    <ExerciseScreen
      runner={runner}
      own={wordsUnder(exercise.words)}
      onNext={() => onNext(run.account.results[0] === 'solved')}
      above={
        <Heading back="practice" title={title} color={colorIn(exercise)}>
          {children}
        </Heading>
      }
      {...(isMixed && { below: <p>{from && say('from', { title: from })}</p> })}
    />
  );
}
