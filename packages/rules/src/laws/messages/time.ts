import type { Color } from '../../board/piece.ts';
import { type Period, periodsOf, type TimeControl } from '../time-control.ts';
import { countOf, list } from './voice.ts';

const DAY_MS = 86_400_000;

/** "90 minutes", "1 minute and 30 seconds". */
export function durationOf(ms: number): string {
  if (ms >= DAY_MS && ms % DAY_MS === 0) return countOf(ms / DAY_MS, 'day');
  const [minutes, seconds] = [Math.floor(ms / 60_000), (ms % 60_000) / 1000];
  return list([
    ...(minutes > 0 ? [countOf(minutes, 'minute')] : []),
    ...(seconds > 0 || minutes === 0 ? [countOf(seconds, 'second')] : []),
  ]);
}

function extraOf({ incrementMs, delay }: Period): string {
  const kind = delay?.kind === 'bronstein' ? 'Bronstein delay' : 'delay';
  const extras = [
    ...(incrementMs > 0 ? [`${durationOf(incrementMs)} added each move`] : []),
    ...(delay?.ms ? [`a ${kind} of ${durationOf(delay.ms)}`] : []),
  ];
  return extras.length > 0 ? `, with ${list(extras)}` : '';
}

function allowanceOf({ mainMs, moves }: Period): string {
  const time = durationOf(mainMs);
  return moves ? `${countOf(moves, 'move')} in ${time}` : time;
}

function sideOf(control: TimeControl, color: Color): string {
  const periods = periodsOf(control, color);
  const isShared = new Set(periods.map(extraOf)).size === 1;
  const parts = periods.map(
    (it) => allowanceOf(it) + (isShared ? '' : extraOf(it)),
  );
  return parts.join(', then ') + (isShared ? extraOf(periods[0]) : '');
}

/** A time control in plain words, with no full stop. */
export function describeTimeControl(control: TimeControl): string {
  const white = sideOf(control, 'white');
  return control.black
    ? `White has ${white}; Black has ${sideOf(control, 'black')}`
    : white;
}
