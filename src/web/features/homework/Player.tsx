// Leads through any homework, an exercise at a time.
import { useLayoutEffect, useState } from 'react';
import { Redirect } from 'wouter';
import {
  onFrom,
  takeUpAt,
  type Worked,
} from '../../../club/homework/own-homework.ts';
import { FIRST_GAME } from '../../../learner/progress.ts';
import { usePlace } from '../../exercise/use-place.ts';
import { useIsUnasked, WhoIsLearning } from '../../exercise/WhoIsLearning.tsx';
import { ErrorBoundary } from '../../kit/ErrorBoundary.tsx';
import { lessonPath, themePath } from '../../routes.ts';
import { recordFrom } from '../../storage/log-time.ts';
import { progress } from '../../storage/progress.ts';
import { HomeworkEnd } from './HomeworkEnd.tsx';
import { NoWork } from './NoWork.tsx';
import { PassedOver, Step } from './Step.tsx';
import { type Questions, useQuestions } from './use-questions.ts';

interface Props {
  work: Worked;
  all: readonly Worked[];
  today: string;
  heard: unknown;
}

/** By name, since the teacher may put in a new copy meanwhile. */
interface Place {
  /** Nothing at the end. */
  readonly name: string | undefined;
  /** Solved exercises are not passed by. */
  readonly isAgain: boolean;
  /** Some of it has been done on this visit. */
  readonly isBegun: boolean;
}

function Steps({ questions, ...props }: Props & { questions: Questions }) {
  const { work } = props;
  const { exercises, cells, material } = work;
  // Some damage shows only when an exercise is drawn.
  const [broken, setBroken] = useState<readonly unknown[]>([]);
  const canOpen = (i: number) =>
    questions.has(exercises[i] ?? '') && !broken.includes(exercises[i]);
  const start = work.hasBadge ? cells.length : takeUpAt(cells, canOpen);
  const [place, setPlace] = usePlace<Place>(() => ({
    name: exercises[start],
    isAgain: false,
    isBegun: false,
  }));
  const goTo = (i: number, isAgain = place.isAgain) =>
    setPlace({ name: exercises[i], isAgain, isBegun: true });
  const index = place.name ? exercises.indexOf(place.name) : exercises.length;
  useLayoutEffect(() => {
    if (index < 0) goTo(start);
  });
  if (useIsUnasked(material)) return <WhoIsLearning />;
  if (index < 0) return null;

  if (!place.name)
    return (
      <HomeworkEnd
        {...props}
        isFresh={place.isBegun}
        open={cells.filter((it, i) => !it.isSolved && canOpen(i)).length}
        onOpen={() => goTo(start, false)}
        onAgain={() => goTo(0, true)}
      />
    );

  const question = questions.get(place.name);
  const next = place.isAgain ? index + 1 : onFrom(cells, index);
  const passedOver = (
    <PassedOver
      number={index + 1}
      onNext={() => {
        setBroken([...broken, place.name]);
        goTo(next);
      }}
    />
  );
  return (
    <ErrorBoundary
      key={`${place.name} ${work.countsFrom}`}
      instead={passedOver}
    >
      {question ? (
        <Step {...{ work, question, index, next, goTo }} />
      ) : (
        passedOver
      )}
    </ErrorBoundary>
  );
}

function Loading(props: Props) {
  const questions = useQuestions(props.work, props.heard);
  if (questions === 'unreachable') return <NoWork why="not-here" />;
  return questions && <Steps {...props} questions={questions} />;
}

export default function Player(props: Props) {
  const { material, setAt } = props.work;
  // What is done from here on counts, however slow the device's clock is.
  useLayoutEffect(
    () => recordFrom(Math.max(setAt, (progress.get().at(-1)?.at ?? 0) + 1)),
    [setAt],
  );
  if (material.kind === 'puzzles')
    return <Redirect to={themePath(material.id)} replace />;
  if (material.kind === 'lesson' && material.id === FIRST_GAME)
    return <Redirect to={lessonPath(FIRST_GAME)} replace />;
  return <Loading {...props} />;
}
