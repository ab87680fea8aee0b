// PGN's TimeControl: "40/5400+30:1800+30". The standard has no way to write a
// delay or odds; "300d5", "300b5" and a tag for each side are common usage.
import type { Color } from '../board/piece.ts';
import {
  isTimeControl,
  type Period,
  periodsOf,
  type TimeControl,
} from '../laws/time-control.ts';

const PERIOD = /^(?:(\d+)\/)?([\d.]+)(?:\+([\d.]+))?(?:([db])([\d.]+))?$/;

const msIn = (seconds = '0'): number => Math.round(Number(seconds) * 1000);

function readPeriod(text: string): Period | undefined {
  const [, moves, main, increment, mark, delay] = PERIOD.exec(text) ?? [];
  if (!main) return undefined;
  const kind = mark === 'b' ? 'bronstein' : 'simple';
  return {
    mainMs: msIn(main),
    incrementMs: msIn(increment),
    ...(mark && { delay: { kind, ms: msIn(delay) } }),
    ...(moves && { moves: Number(moves) }),
  };
}

/** Nothing for "-" (no clock), "?" (unknown), a sandglass or any other text. */
export function parseTimeControl(text: string): TimeControl | undefined {
  const [first, ...later] = text.replace(/\s/g, '').split(':').map(readPeriod);
  if (!first || !later.every((it) => it !== undefined)) return undefined;
  const control = later.length > 0 ? { ...first, later } : first;
  return isTimeControl(control) ? control : undefined;
}

function writePeriod({ mainMs, incrementMs, delay, moves }: Period): string {
  return [
    moves ? `${moves}/` : '',
    mainMs / 1000,
    incrementMs > 0 ? `+${incrementMs / 1000}` : '',
    delay ? `${delay.kind === 'simple' ? 'd' : 'b'}${delay.ms / 1000}` : '',
  ].join('');
}

/** One side's control: White's, unless another is named. */
export const makeTimeControl = (control: TimeControl, color: Color = 'white') =>
  periodsOf(control, color).map(writePeriod).join(':');

export function timeControlTags(
  control: TimeControl | undefined,
): [string, string][] {
  if (!control?.black)
    return [['TimeControl', control ? makeTimeControl(control) : '-']];
  return [
    ['TimeControl', '?'],
    ['WhiteTimeControl', makeTimeControl(control, 'white')],
    ['BlackTimeControl', makeTimeControl(control, 'black')],
  ];
}

/** The control that a game's tags give, odds included. */
export function timeControlIn(
  tags: ReadonlyMap<string, string>,
): TimeControl | undefined {
  const [both, white, black] = ['', 'White', 'Black'].map((side) =>
    parseTimeControl(tags.get(`${side}TimeControl`) ?? ''),
  );
  return white && black ? { ...white, black } : both;
}
