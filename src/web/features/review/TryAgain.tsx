import { makeFen } from 'adoube/rules';
import common from '#words/common';
import say from '#words/second-try';
import {
  type SecondTry,
  secondTryTask,
} from '../../../exercise/judges/second-try.ts';
import { isUnderReview } from '../../../exercise/run/run.ts';
import { TERMS } from '../../../exercise/run/terms.ts';
import { ExerciseScreen } from '../../exercise/ExerciseScreen.tsx';
import { Heading } from '../../exercise/LessonBars.tsx';
import { useRun } from '../../exercise/use-run.ts';
import { Button } from '../../kit/Button.tsx';

interface Props extends SecondTry {
  stage: string;
  onBack(): void;
  onNext(): void;
}

export function TryAgain({ stage, onBack, onNext, ...goal }: Props) {
  const runner = useRun({
    exercise: `second-try:${makeFen(goal.step.before)}`,
    task: () => secondTryTask(goal),
    terms: { ...TERMS.game, hints: 'none' },
  });
  const clear = () => runner.send({ type: 'restart' });
  const leaving = (onward: () => void) => () => {
    clear();
    onward();
  };
  return (
    <ExerciseScreen
      runner={runner}
      isOwnGame
      above={<Heading title={stage} back="games" />}
      buttons={
        <>
          {runner.run.isHalted && !isUnderReview(runner.run) && (
            <Button onClick={clear}>{say('try-another')}</Button>
          )}
          <Button onClick={leaving(onBack)}>{say('see-the-reason')}</Button>
          <Button look="primary" onClick={leaving(onNext)}>
            {common('next')}
          </Button>
        </>
      }
    />
  );
}
