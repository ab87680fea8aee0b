// A chess clock (Article 6). It is told the time, in milliseconds.
import { type Color, opposite } from '../board/piece.ts';

export interface TimeControl {
  readonly mainMs: number;
  /** Added for every move, the first included: 3+2 starts at 3:02. */
  readonly incrementMs: number;
}

export interface Clock {
  readonly control: TimeControl;
  /** Each side's time at the moment `since`. Read it with `timeLeft`. */
  readonly left: Readonly<Record<Color, number>>;
  readonly running: Color | undefined;
  readonly since: number;
}

export type ClockAction =
  | { readonly type: 'start'; readonly color: Color }
  | { readonly type: 'press' }
  | { readonly type: 'stop' };

/** A stopped clock. Throws a RangeError unless the control gives some time. */
export function createClock(control: TimeControl): Clock {
  const { mainMs, incrementMs } = control;
  const time = mainMs + incrementMs;
  if (!(mainMs >= 0 && incrementMs >= 0 && time > 0 && time < Infinity)) {
    throw new RangeError(`Not a time control: ${JSON.stringify(control)}`);
  }
  const left = { white: time, black: time };
  return { control, left, running: undefined, since: 0 };
}

export function timeLeft(clock: Clock, color: Color, now: number): number {
  const used = clock.running === color ? Math.max(0, now - clock.since) : 0;
  return Math.max(0, clock.left[color] - used);
}

/** The moment at which the running side's flag falls, if a side is running. */
export function flagFallsAt(clock: Clock): number | undefined {
  return clock.running && clock.since + clock.left[clock.running];
}

function stop(clock: Clock, now: number): Clock {
  const white = timeLeft(clock, 'white', now);
  const black = timeLeft(clock, 'black', now);
  const since = Math.max(now, clock.since);
  return { ...clock, left: { white, black }, running: undefined, since };
}

/** A press after the flag has fallen earns nothing and stops the clock. */
export function updateClock(
  clock: Clock,
  action: ClockAction,
  now: number,
): Clock {
  const stopped = stop(clock, now);
  if (action.type === 'start') return { ...stopped, running: action.color };
  const mover = clock.running;
  if (action.type === 'stop' || !mover || stopped.left[mover] === 0) {
    return stopped;
  }
  const earned = stopped.left[mover] + clock.control.incrementMs;
  const left = { ...stopped.left, [mover]: earned };
  return { ...stopped, left, running: opposite(mover) };
}
