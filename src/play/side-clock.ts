// A clock that stands beside a real board, and knows nothing of the game.
import {
  type Clock,
  type Color,
  createClock,
  hasFlagFallen,
  type TimeControl,
  updateClock,
} from 'adoube/rules';

export type SideAction =
  | { readonly type: 'press'; readonly color: Color }
  | { readonly type: 'pause' }
  | { readonly type: 'add'; readonly color: Color; readonly ms: number }
  | { readonly type: 'set'; readonly control: TimeControl };

/** White has made as many moves as Black, or one more. */
export const turnOn = ({ moves }: Clock): Color =>
  moves.white > moves.black ? 'black' : 'white';

export const hasBegun = ({ running, moves, spent }: Clock): boolean =>
  running !== undefined || moves.white + spent.white > 0;

export const flaggedOn = (clock: Clock, now: number): Color | undefined =>
  (['white', 'black'] as const).find((it) => hasFlagFallen(clock, it, now));

function started(clock: Clock, now: number): Clock {
  if (flaggedOn(clock, now)) return clock;
  return updateClock(clock, { type: 'start', color: turnOn(clock) }, now);
}

/** `pause` also goes on again. Any first press starts White's time (6.6). */
export function operate(clock: Clock, action: SideAction, now: number): Clock {
  const stopped = updateClock(clock, { type: 'stop' }, now);
  const isRunning = clock.running && !flaggedOn(clock, now);
  switch (action.type) {
    case 'set':
      return createClock(action.control);
    case 'add':
      return updateClock(isRunning ? clock : stopped, action, now);
    case 'pause':
      return isRunning ? stopped : started(stopped, now);
    case 'press':
      if (!hasBegun(clock)) return started(clock, now);
      if (clock.running !== action.color) return clock;
      return updateClock(clock, { type: 'press' }, now);
  }
}
