// A time control as a person fills it in.
import { isTimeControl, type Period, type TimeControl } from 'adoube/rules';

export interface ClockForm {
  /** Every period but the last has its number of moves. */
  readonly periods: readonly {
    readonly minutes: string;
    readonly moves: string;
  }[];
  readonly seconds: string;
  readonly extra: 'increment' | 'simple' | 'bronstein';
  /** Black's first period, where there are odds. */
  readonly blackMinutes: string | undefined;
}

export function formOf(control: TimeControl): ClockForm {
  const { incrementMs, delay, later = [], black } = control;
  return {
    periods: [control, ...later].map(({ mainMs, moves = 40 }) => ({
      minutes: String(mainMs / 60_000),
      moves: String(moves),
    })),
    seconds: String((delay?.ms ?? incrementMs) / 1000),
    extra: delay?.kind ?? 'increment',
    blackMinutes: black && String(black.mainMs / 60_000),
  };
}

const msIn = (minutes: string): number => Math.round(Number(minutes) * 60_000);

function periodsIn({ periods, seconds, extra }: ClockForm): Period[] {
  const ms = Math.round(Number(seconds) * 1000);
  const isDelay = extra !== 'increment' && ms > 0;
  return periods.map(({ minutes, moves }, i) => ({
    mainMs: msIn(minutes),
    incrementMs: isDelay ? 0 : ms,
    ...(isDelay && { delay: { kind: extra, ms } }),
    ...(i < periods.length - 1 && { moves: Number(moves) }),
  }));
}

/** Nothing, while the form does not yet make sense. */
export function controlOf(form: ClockForm): TimeControl | undefined {
  const [first, ...later] = periodsIn(form);
  if (!first) return undefined;
  const white = later.length > 0 ? { ...first, later } : first;
  const { blackMinutes } = form;
  const control =
    blackMinutes === undefined
      ? white
      : { ...white, black: { ...white, mainMs: msIn(blackMinutes) } };
  return isTimeControl(control) ? control : undefined;
}
