import { makeFen } from 'adoube/rules';
import { ArrowRight, Eye, RotateCcw } from 'lucide-react';
import common from '#words/common';
import say from '#words/second-try';
import {
  type SecondTry,
  secondTryTask,
} from '../../../exercise/judges/second-try.ts';
import { isUnderReview } from '../../../exercise/run/run.ts';
import { TERMS } from '../../../exercise/run/terms.ts';
import { ExerciseScreen } from '../../exercise/ExerciseScreen.tsx';
import { MinorButton } from '../../exercise/Foot.tsx';
import { useRun } from '../../exercise/use-run.ts';
import { Button } from '../../kit/Button.tsx';
import { ReviewHeading } from './Frame.tsx';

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
  const Back = runner.run.isHalted ? MinorButton : Button;
  return (
    <ExerciseScreen
      runner={runner}
      isOwnGame
      above={<ReviewHeading stage={stage} />}
      buttons={
        <>
          {runner.run.isHalted && !isUnderReview(runner.run) && (
            <Button icon={RotateCcw} onClick={clear}>
              {say('try-another')}
            </Button>
          )}
          <Back icon={Eye} onClick={leaving(onBack)}>
            {say('see-the-reason')}
          </Back>
          <Button look="primary" icon={ArrowRight} onClick={leaving(onNext)}>
            {common('next')}
          </Button>
        </>
      }
    />
  );
}
