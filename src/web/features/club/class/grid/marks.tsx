// Each state has a shape and words, as well as a colour.
import {
  Check,
  Clock,
  Dot,
  Lightbulb,
  type LucideIcon,
  SkipForward,
  X,
} from 'lucide-react';
import sayCell from '#words/grid';
import say from '#words/grid-page';
import type { GridCell } from '../../../../../club/grid/grid.ts';
import { STATES, type State } from '../../../../../club/grid/tries.ts';
import styles from './Grid.module.css';

const ICONS: Record<State, LucideIcon> = {
  right: Check,
  helped: Lightbulb,
  wrong: X,
  skipped: SkipForward,
  unreached: Dot,
};

export function Mark({ state }: { state: State }) {
  const Icon = ICONS[state];
  return (
    <span className={styles.mark} data-state={state}>
      <Icon />
    </span>
  );
}

/** How it went at first, and under that, in small, whatever else happened. */
export function CellMarks({ cell }: { cell: GridCell }) {
  const { state, wrongs, hints, isSkipped, isSolved, isLate } = cell;
  const Icon = ICONS[state];
  const isWrong = state === 'wrong';
  const hasHint = hints > 0 && state !== 'helped';
  const isRescued = isSolved && state !== 'right';
  const hasSkip = isWrong && isSkipped && !isSolved;
  return (
    <>
      <Icon />
      {wrongs > 1 && <b>{Math.min(wrongs, 99)}</b>}
      {(hasHint || hasSkip || isRescued || isLate) && (
        <span>
          {hasHint && <Lightbulb />}
          {hasSkip && <SkipForward />}
          {isRescued && <Check data-solved />}
          {isLate && <Clock />}
        </span>
      )}
    </>
  );
}

export function Legend({ hasDate }: { hasDate: boolean }) {
  return (
    <ul className={styles.legend} aria-label={say('legend')}>
      {STATES.map((state) => (
        <li key={state}>
          <Mark state={state} /> {sayCell(state)}
        </li>
      ))}
      <li>
        <Check data-solved /> {say('then-solved')}
      </li>
      {hasDate && (
        <li>
          <Clock /> {say('late')}
        </li>
      )}
    </ul>
  );
}
