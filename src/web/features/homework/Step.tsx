import { ArrowRight } from 'lucide-react';
import common from '#words/common';
import say from '#words/homework';
import type { Worked } from '../../../club/homework/own-homework.ts';
import { tellSubject } from '../../../club/homework/tell-homework.ts';
import { outlineOf, stageTestedBy } from '../../../course/outline.ts';
import { wordsUnder } from '../../../exercise/own-words.ts';
import { colorIn } from '../../../exercise/setup.ts';
import { taskOf } from '../../../exercise/task-of.ts';
import { latestResult } from '../../../learner/progress.ts';
import type { Question } from '../../../teach/questions.ts';
import { ExerciseScreen } from '../../exercise/ExerciseScreen.tsx';
import { Heading, MOST_PIPS, Pips } from '../../exercise/LessonBars.tsx';
import { recordInLesson } from '../../exercise/record-in-lesson.ts';
import { useRun } from '../../exercise/use-run.ts';
import { Pip } from '../../kit/art/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { progress, recordStep } from '../../storage/progress.ts';

interface Props {
  work: Worked;
  question: Question;
  index: number;
  /** The index that "Next" leads to. */
  next: number;
  goTo(index: number): void;
}

export function Step({ work, question, index, next, goTo }: Props) {
  const { material, exercises, cells, countsFrom } = work;
  const { name, exercise, terms } = question;
  const lesson = material.kind === 'lesson' && outlineOf(material.id);
  const counting = progress.get().filter(({ at }) => at >= countsFrom);
  const runner = useRun({
    exercise: name,
    occasion: `${work.id} ${countsFrom}`,
    task: () => taskOf(exercise),
    terms,
    wasMissed: latestResult(counting, name) === 'missed',
    onResult(result, run) {
      const isLast = next === exercises.length;
      if (lesson)
        recordInLesson({ lesson, exercise, isLast, countsFrom }, result, run);
      else recordStep(name, result);
    },
  });
  const steps = exercises.map((id) => ({ id }));
  const done = steps.filter((_, i) => cells[i]?.isSolved);
  const onPick = lesson && stageTestedBy(lesson) ? undefined : goTo;
  const place = { number: index + 1, count: steps.length };
  return (
    <ExerciseScreen
      runner={runner}
      own={wordsUnder(exercise.words)}
      above={
        <Heading
          back="homework"
          title={tellSubject(material)}
          color={colorIn(exercise)}
        >
          <Pips {...{ steps, index, done, onPick }} isPaged />
        </Heading>
      }
      onNext={() => goTo(next)}
      {...(steps.length > MOST_PIPS && {
        below: <p>{say('number', place)}</p>,
      })}
    />
  );
}

export function PassedOver(props: { number: number; onNext(): void }) {
  const { number, onNext } = props;
  return (
    <Empty picture={<Pip />} {...say('passed-over', { number })} isPage>
      <Button look="primary" icon={ArrowRight} onClick={onNext}>
        {common('next')}
      </Button>
    </Empty>
  );
}
