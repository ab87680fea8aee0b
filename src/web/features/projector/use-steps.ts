// Next and back. Before the answer, a clicker must stop and be asked.
import { useState } from 'react';
import {
  givesAway,
  type Lengths,
  type Place,
  stepFrom,
} from '../../../teach/slides/place.ts';
import { usePause } from '../../kit/use-pause.ts';

/** A second press within this time passes the answer by. */
const QUICK_MS = 400;

/** `pressed` shows nothing yet, so that only a prompt in view leads to the answer. */
type Halt = 'pressed' | 'ready' | 'end';

interface Way {
  readonly number: number;
  readonly count: number;
  readonly place: Place;
  readonly lengths: Lengths;
  goTo(place: Place): void;
  turnTo(number: number): void;
}

export function useSteps(way: Way) {
  const { number, count, place, lengths, goTo, turnTo } = way;
  const [halted, setHalted] = useState<{ at: string; halt: Halt }>();
  const at = `${number} ${place.part} ${place.index}`;
  if (halted && halted.at !== at) setHalted(undefined);
  const halt = halted?.at === at ? halted.halt : undefined;
  const stop = (it?: Halt) => setHalted(it && { at, halt: it });
  usePause(halt === 'pressed', QUICK_MS, () => stop('ready'));

  const [ahead, behind] = [
    stepFrom(place, 1, lengths),
    stepFrom(place, -1, lengths),
  ];
  const isGuarded = givesAway(place, ahead);

  /** Never into the answer. */
  function next(): void {
    if (ahead && !isGuarded) goTo(ahead);
    else if (number < count) turnTo(number + 1);
    else stop('end');
  }

  function click(): void {
    if (!ahead || !isGuarded || halt === 'pressed') next();
    else if (halt === 'ready') goTo(ahead);
    else stop('pressed');
  }

  function back(): void {
    if (halt === 'ready' || halt === 'pressed') stop();
    else if (behind) goTo(behind);
    else if (number > 1) turnTo(number - 1);
  }

  return {
    halt,
    next,
    click,
    back,
    dismiss: () => stop(),
    hasNext: number < count || (!!ahead && !isGuarded),
    hasBack: number > 1 || !!behind,
  };
}

export type Steps = ReturnType<typeof useSteps>;
