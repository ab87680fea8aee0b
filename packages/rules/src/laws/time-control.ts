// How much time the players get (Article 6.3), and what kind of game that is.
import type { Color } from '../board/piece.ts';

export interface Period {
  readonly mainMs: number;
  /** Added for every move, the first included: 3+2 starts at 3:02. */
  readonly incrementMs: number;
  /**
   * Free time for each move, never saved up. `simple` holds the clock still;
   * `bronstein` shows it as part of the time, and gives back what was used.
   */
  readonly delay?: {
    readonly kind: 'simple' | 'bronstein';
    readonly ms: number;
  };
  /** Left out, the rest of the game. A last period that has it repeats. */
  readonly moves?: number;
}

export interface TimeControl extends Period {
  /** The periods after the first. */
  readonly later?: readonly Period[];
  /** Time odds: Black's control, where it is not White's. */
  readonly black?: Omit<TimeControl, 'black'>;
}

export function periodsOf(
  control: TimeControl,
  color: Color,
): [Period, ...Period[]] {
  const own = (color === 'black' && control.black) || control;
  return [own, ...(own.later ?? [])];
}

export interface Stage {
  readonly period: Period;
  /** Of that period's moves, those made and those still to make. */
  readonly made: number;
  readonly due: number | undefined;
}

/** Where a side stands once it has completed a number of moves. */
export function stageOf(
  control: TimeControl,
  color: Color,
  moves: number,
): Stage {
  let [period, ...later] = periodsOf(control, color);
  let made = moves;
  for (const next of later) {
    if (!period.moves || made < period.moves) break;
    made -= period.moves;
    period = next;
  }
  if (!period.moves) return { period, made, due: undefined };
  made %= period.moves;
  return { period, made, due: period.moves - made };
}

function isSound({ mainMs, incrementMs, delay, moves = 1 }: Period): boolean {
  const times = [mainMs, incrementMs, delay?.ms ?? 0];
  return (
    times.every((ms) => ms >= 0 && ms < Infinity) &&
    times.some((ms) => ms > 0) &&
    Number.isInteger(moves) &&
    moves > 0
  );
}

/** Every period gives some time, and every one before the last ends. */
export function isTimeControl(control: TimeControl): boolean {
  return [periodsOf(control, 'white'), periodsOf(control, 'black')].every(
    (periods) =>
      periods.every(isSound) && periods.slice(0, -1).every((it) => it.moves),
  );
}

export type Pace = 'standard' | 'rapid' | 'blitz';

function timeForSixtyMoves(control: TimeControl, color: Color): number {
  let total = 0;
  for (let move = 0; move < 60; move++) {
    const { period, made } = stageOf(control, color, move);
    total += (made === 0 ? period.mainMs : 0) + period.incrementMs;
    total += period.delay?.ms ?? 0;
  }
  return total;
}

/** Articles A.1 and B.1. A delay counts as an increment; odds, as the less. */
export function paceOf(control: TimeControl): Pace {
  const minutes =
    Math.min(
      timeForSixtyMoves(control, 'white'),
      timeForSixtyMoves(control, 'black'),
    ) / 60_000;
  if (minutes <= 10) return 'blitz';
  return minutes < 60 ? 'rapid' : 'standard';
}
