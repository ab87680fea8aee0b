// What an arbiter may put right in a game: the times and the count (6.10.2).

import { type Clock, type Color, timeLeft } from 'adoube/rules';
import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/side-clock';
import {
  type Correction,
  canCorrect,
  turnOn,
} from '../../../play/side-clock.ts';
import { timeOn } from '../../../play/time-on.ts';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { Marked } from '../../kit/Marked.tsx';
import { Panel } from '../../kit/Panel.tsx';
import styles from './Clock.module.css';

interface Props {
  clock: Clock;
  now: number;
  submit(correction: Correction): void;
}

type Choices = readonly (readonly [label: string, Correction])[];

const timeChoices = (color: Color): Choices => [
  [say('minute-less'), { type: 'add', color, ms: -60_000 }],
  [say('seconds-less'), { type: 'add', color, ms: -10_000 }],
  [say('seconds-more'), { type: 'add', color, ms: 10_000 }],
  [say('minute-more'), { type: 'add', color, ms: 60_000 }],
];

const countChoices = (): Choices => [
  [say('move-less'), { type: 'count', plies: -2 }],
  [say('move-more'), { type: 'count', plies: 2 }],
  [say('undo-press'), { type: 'count', plies: -1 }],
];

function Group(props: Props & { choices: Choices; children: ReactNode }) {
  const { clock, now, submit, choices, children } = props;
  return (
    <fieldset className={styles.changes}>
      <legend aria-live="polite">{children}</legend>
      <ButtonRow>
        {choices.map(([label, correction]) => (
          <Button
            key={label}
            data-tight
            disabled={!canCorrect(clock, correction, now)}
            onClick={() => submit(correction)}
          >
            {label}
          </Button>
        ))}
      </ButtonRow>
    </fieldset>
  );
}

export function Corrections(props: Props) {
  const { clock, now } = props;
  const { incrementMs, moves } = clock.control;
  return (
    <Panel title={say('correct')} icon={Wrench}>
      {(['white', 'black'] as const).map((color) => (
        <Group key={color} {...props} choices={timeChoices(color)}>
          <Marked
            parts={say('time-left', {
              color,
              time: timeOn(timeLeft(clock, color, now)),
            })}
          />
        </Group>
      ))}
      <Group {...props} choices={countChoices()}>
        <Marked
          parts={say('to-play', {
            turn: turnOn(clock),
            move: clock.moves.black + 1,
          })}
        />
      </Group>
      {(incrementMs > 0 || moves) && <small>{say('increment-note')}</small>}
    </Panel>
  );
}
