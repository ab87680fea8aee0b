import { type Color, opposite } from 'adoube/rules';
import { type ComponentProps, useState } from 'react';
import say from '#words/review';
import type { Played } from '../../../analysis/tactics/steps.ts';
import { Steps, stepsAlong } from '../../kit/Steps.tsx';
import { Frame } from './Frame.tsx';
import { captionOf } from './subject.ts';

type Props = Omit<ComponentProps<typeof Frame>, 'position'> & {
  steps: readonly Played[];
  color: Color;
  /** How many moves are on the board. */
  ply: number;
  /** Shows the last of them as a choice still to be made. */
  isBefore?: boolean | undefined;
  onGoTo(ply: number): void;
};

/** A frame in which the game can be stepped through. */
export function Walk(props: Props) {
  const { steps, ply, isBefore, onGoTo, color, ...frame } = props;
  const [isFlipped, setFlipped] = useState(false);
  const last = steps[ply - 1];
  const shown = isBefore ? steps[ply - 2] : last;
  const position = shown?.after ?? steps[0]?.before;
  const id = isBefore ? 'before-move' : 'after-move';
  const controls = (
    <Steps
      {...stepsAlong(steps.length, ply, onGoTo)}
      onFlip={() => setFlipped(!isFlipped)}
    />
  );
  return (
    position && (
      <Frame
        {...{ position, controls, ...frame }}
        color={isFlipped ? opposite(color) : color}
        lastMove={shown?.move}
        caption={last ? captionOf(id, last) : say('the-start')}
      />
    )
  );
}
