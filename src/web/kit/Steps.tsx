import {
  ArrowUpDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
} from 'lucide-react';
import say from '#words/kit';
import { IconButton } from './Button.tsx';
import styles from './Steps.module.css';
import { isTaken, useKey } from './use-key.ts';

type Step = (() => void) | false | undefined;

/** Each is left out where there is nowhere to go. */
interface Props {
  first: Step;
  back: Step;
  forward: Step;
  last: Step;
  /** To the neighbouring variations. */
  up?: Step;
  down?: Step;
  onFlip(): void;
}

/** The steps along one line of `length` plies, from `ply`. */
export function stepsAlong(
  length: number,
  ply: number,
  goTo: (ply: number) => void,
) {
  const to = (target: number) => () => goTo(target);
  return {
    first: ply > 0 && to(0),
    back: ply > 0 && to(ply - 1),
    forward: ply < length && to(ply + 1),
    last: ply < length && to(length),
  };
}

/** Steps through a game by buttons, and by keys unless something wants them. */
export function Steps(props: Props) {
  const { first, back, forward, last } = props;
  useKey((event) => {
    const step = {
      Home: first,
      ArrowLeft: back,
      ArrowRight: forward,
      End: last,
      ArrowUp: props.up,
      ArrowDown: props.down,
    }[event.key];
    if (!step || isTaken(event)) return;
    event.preventDefault();
    step();
  });
  const to = (step: Step) => ({ disabled: !step, onClick: step || undefined });
  return (
    <div className={styles.steps}>
      <IconButton
        icon={ChevronFirst}
        label={say('first-position')}
        {...to(first)}
      />
      <IconButton
        icon={ChevronLeft}
        label={say('previous-move')}
        {...to(back)}
      />
      <IconButton
        icon={ChevronRight}
        label={say('next-move')}
        {...to(forward)}
      />
      <IconButton
        icon={ChevronLast}
        label={say('latest-position')}
        {...to(last)}
      />
      <IconButton
        icon={ArrowUpDown}
        label={say('flip')}
        onClick={props.onFlip}
      />
    </div>
  );
}
