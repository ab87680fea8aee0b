// The learner's own look at the game, with the engine hidden.

import type { Color } from 'adoube/rules';
import { ArrowLeft, ArrowRight, Flag, SkipForward } from 'lucide-react';
import { useState } from 'react';
import say from '#words/review';
import type { Played } from '../../../analysis/tactics/steps.ts';
import {
  type Guess,
  SUSPICIONS,
  type Suspicion,
} from '../../../coach/guess.ts';
import { Button } from '../../kit/Button.tsx';
import { Switch } from '../../kit/Choices.tsx';
import { Frame } from './Frame.tsx';
import styles from './Review.module.css';
import { Walk } from './Walk.tsx';

interface Props {
  steps: readonly Played[];
  color: Color;
  onDone(guess?: Guess): void;
}

interface WhyProps {
  step: Played;
  onBack(): void;
  onDone(causes: readonly Suspicion[]): void;
}

function Why({ step, onBack, onDone }: WhyProps) {
  const [causes, setCauses] = useState<readonly Suspicion[]>([]);
  const answers = (
    <div className={styles.causes}>
      {SUSPICIONS.map((cause) => (
        <Switch
          key={cause}
          isOn={causes.includes(cause)}
          onChange={(isOn) =>
            setCauses(
              isOn ? [...causes, cause] : causes.filter((it) => it !== cause),
            )
          }
        >
          {say('suspicion', { suspicion: cause })}
        </Switch>
      ))}
    </div>
  );
  return (
    <Frame
      stage={say('stage-you-first')}
      color={step.piece.color}
      position={step.after}
      lastMove={step.move}
      words={say('why')}
      answers={answers}
    >
      <Button icon={ArrowLeft} onClick={onBack}>
        {say('back')}
      </Button>
      <Button look="primary" icon={ArrowRight} onClick={() => onDone(causes)}>
        {say('ask-coach')}
      </Button>
    </Frame>
  );
}

export function YouFirst({ steps, color, onDone }: Props) {
  const [ply, setPly] = useState(0);
  const [isPicked, setPicked] = useState(false);
  const step = steps[ply - 1];
  if (step && isPicked) {
    return (
      <Why
        step={step}
        onBack={() => setPicked(false)}
        onDone={(causes) => onDone({ ply: ply - 1, causes })}
      />
    );
  }
  return (
    <Walk
      {...{ steps, color, ply }}
      stage={say('stage-you-first')}
      words={say('pick')}
      onGoTo={setPly}
    >
      <Button
        look="primary"
        icon={Flag}
        disabled={step?.piece.color !== color}
        onClick={() => setPicked(true)}
      >
        {say('this-move')}
      </Button>
      <Button icon={SkipForward} onClick={() => onDone()}>
        {say('skip-this')}
      </Button>
    </Walk>
  );
}
