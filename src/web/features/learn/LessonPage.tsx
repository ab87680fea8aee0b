import { type Lesson, lessonOf } from '../../../course/course.ts';
import {
  lessonsAfter,
  stageTestedBy,
  titleOf,
} from '../../../course/outline.ts';
import type { Exercise } from '../../../exercise/exercise.ts';
import { wordsUnder } from '../../../exercise/own-words.ts';
import { TERMS } from '../../../exercise/run/terms.ts';
import { colorIn } from '../../../exercise/setup.ts';
import { taskOf } from '../../../exercise/task-of.ts';
import { openAt } from '../../../learner/look-again.ts';
import {
  doneSteps,
  latestResult,
  resumeTestAt,
  stepId,
} from '../../../learner/progress.ts';
import { ExerciseScreen } from '../../exercise/ExerciseScreen.tsx';
import { Heading, Pips } from '../../exercise/LessonBars.tsx';
import { recordInLesson } from '../../exercise/record-in-lesson.ts';
import { usePlace } from '../../exercise/use-place.ts';
import { useRun } from '../../exercise/use-run.ts';
import { useIsUnasked, WhoIsLearning } from '../../exercise/WhoIsLearning.tsx';
import { NotFound } from '../../kit/Message.tsx';
import { useProgress } from '../../storage/progress.ts';
import { LessonEnd } from './LessonEnd.tsx';
import { TestEnd } from './TestEnd.tsx';

interface StepProps {
  lesson: Lesson;
  exercise: Exercise;
  goTo(index: number): void;
}

function Step({ lesson, exercise, goTo }: StepProps) {
  const entries = useProgress();
  const { steps } = lesson;
  const [id, index] = [stepId(lesson, exercise), steps.indexOf(exercise)];
  const isTest = stageTestedBy(lesson) !== undefined;
  const runner = useRun({
    exercise: id,
    task: () => taskOf(exercise),
    terms: {
      ...TERMS[isTest ? 'test' : 'lesson'],
      untaught: lessonsAfter(lesson.id),
    },
    wasMissed: latestResult(entries, id) === 'missed',
    onResult(result, run) {
      const isLast = exercise === steps.at(-1);
      recordInLesson({ lesson, exercise, isLast }, result, run);
    },
  });
  const done = isTest ? steps.slice(0, index) : doneSteps(entries, lesson);
  const onPick = isTest ? undefined : goTo;
  return (
    <ExerciseScreen
      runner={runner}
      own={wordsUnder(exercise.words)}
      above={
        <Heading title={titleOf(lesson)} color={colorIn(exercise)}>
          <Pips {...{ steps, index, done, onPick }} />
        </Heading>
      }
      onNext={() => goTo(index + 1)}
    />
  );
}

function Steps({ lesson }: { lesson: Lesson }) {
  const entries = useProgress();
  const stage = stageTestedBy(lesson);
  const [index, goTo] = usePlace(() =>
    (stage ? resumeTestAt : openAt)(entries, lesson),
  );
  if (useIsUnasked(lesson)) return <WhoIsLearning />;
  const exercise = lesson.steps[index];
  if (exercise)
    return <Step key={exercise.id} {...{ lesson, exercise, goTo }} />;
  const onAgain = () => goTo(0);
  return stage ? (
    <TestEnd {...{ stage, onAgain }} />
  ) : (
    <LessonEnd {...{ lesson, onAgain }} />
  );
}

export default function LessonPage({ params }: { params: { id?: string } }) {
  const lesson = lessonOf(params.id);
  return lesson ? <Steps key={lesson.id} lesson={lesson} /> : <NotFound />;
}
