// A chess clock (Article 6). It is told the time, in milliseconds.
import { type Color, opposite } from '../board/piece.ts';
import {
  isTimeControl,
  type Period,
  stageOf,
  type TimeControl,
} from './time-control.ts';

type Both = Readonly<Record<Color, number>>;

export interface Clock {
  readonly control: TimeControl;
  /** Each side's time at the moment `since`. Read it with `timeLeft`. */
  readonly left: Both;
  /** How long each side had by then spent on its present move. */
  readonly spent: Both;
  /** The moves that each side has completed. */
  readonly moves: Both;
  readonly running: Color | undefined;
  readonly since: number;
}

export type ClockAction =
  | { readonly type: 'start'; readonly color: Color }
  /** An illegal move that stands earns no increment. */
  | { readonly type: 'press'; readonly isIllegal?: boolean | undefined }
  | { readonly type: 'stop' }
  /** Adds time or, if `ms` is negative, takes it away. */
  | { readonly type: 'add'; readonly color: Color; readonly ms: number };

const NOTHING = { white: 0, black: 0 };

const delayOf = ({ delay }: Period, kind: 'simple' | 'bronstein'): number =>
  delay?.kind === kind ? delay.ms : 0;

/** What a side is given ahead of a move (6.3.1, 6.3.2). */
function grantFor(
  control: TimeControl,
  color: Color,
  moves: number,
  isIllegal = false,
): number {
  const { period, made } = stageOf(control, color, moves);
  const extra = isIllegal ? 0 : period.incrementMs;
  return (
    (made === 0 ? period.mainMs : 0) + extra + delayOf(period, 'bronstein')
  );
}

/** A stopped clock. Throws a RangeError unless the control gives some time. */
export function createClock(control: TimeControl): Clock {
  if (!isTimeControl(control)) {
    throw new RangeError(`Not a time control: ${JSON.stringify(control)}`);
  }
  const left = {
    white: grantFor(control, 'white', 0),
    black: grantFor(control, 'black', 0),
  };
  const counts = { spent: NOTHING, moves: NOTHING };
  return { control, left, ...counts, running: undefined, since: 0 };
}

const periodOf = ({ control, moves }: Clock, color: Color): Period =>
  stageOf(control, color, moves[color]).period;

const runFor = (clock: Clock, color: Color, now: number): number =>
  clock.running === color ? Math.max(0, now - clock.since) : 0;

/** What remains of a simple delay, during which the main time stands still. */
export function delayLeft(clock: Clock, color: Color, now: number): number {
  const delay = delayOf(periodOf(clock, color), 'simple');
  return Math.max(0, delay - clock.spent[color] - runFor(clock, color, now));
}

export function timeLeft(clock: Clock, color: Color, now: number): number {
  const used = runFor(clock, color, now) - delayLeft(clock, color, clock.since);
  return Math.max(0, clock.left[color] - Math.max(0, used));
}

export const hasFlagFallen = (clock: Clock, color: Color, now: number) =>
  timeLeft(clock, color, now) + delayLeft(clock, color, now) === 0;

/** The moves that a side must still make in its period, if that has a count. */
export const movesDue = (clock: Clock, color: Color): number | undefined =>
  stageOf(clock.control, color, clock.moves[color]).due;

/** The moment at which the running side's flag falls, if a side is running. */
export function flagFallsAt(clock: Clock): number | undefined {
  const { running, since, left } = clock;
  return running && since + left[running] + delayLeft(clock, running, since);
}

// A game keeps a clock for every move. Written out, unlike a spread, these
// objects hold their fields inline.
const withSide = (both: Both, color: Color, value: number): Both =>
  color === 'white'
    ? { white: value, black: both.black }
    : { white: both.white, black: value };

function stop(clock: Clock, now: number): Clock {
  const { running: color } = clock;
  const since = Math.max(now, clock.since);
  if (!color) return { ...clock, since };
  const spent = clock.spent[color] + runFor(clock, color, now);
  return {
    control: clock.control,
    left: withSide(clock.left, color, timeLeft(clock, color, now)),
    spent: withSide(clock.spent, color, spent),
    moves: clock.moves,
    running: undefined,
    since,
  };
}

function complete(clock: Clock, color: Color, isIllegal?: boolean): Clock {
  const delay = delayOf(periodOf(clock, color), 'bronstein');
  const unused = Math.max(0, delay - clock.spent[color]);
  const moves = clock.moves[color] + 1;
  const kept = Math.max(0, clock.left[color] - unused);
  const left = kept + grantFor(clock.control, color, moves, isIllegal);
  const running = opposite(color);
  return {
    control: clock.control,
    left: withSide(clock.left, color, left),
    spent: clock.spent[running] ? withSide(clock.spent, color, 0) : NOTHING,
    moves: withSide(clock.moves, color, moves),
    running,
    since: clock.since,
  };
}

/** A press after the flag has fallen earns nothing and stops the clock. */
export function updateClock(
  clock: Clock,
  action: ClockAction,
  now: number,
): Clock {
  const stopped = stop(clock, now);
  const { running } = clock;
  switch (action.type) {
    case 'start':
      return { ...stopped, running: action.color };
    case 'add': {
      const time = Math.max(0, stopped.left[action.color] + action.ms);
      const left = withSide(stopped.left, action.color, time);
      return { ...stopped, left, running };
    }
    case 'press':
      if (!running || hasFlagFallen(clock, running, now)) return stopped;
      return complete(stopped, running, action.isIllegal);
    case 'stop':
      return stopped;
  }
}
