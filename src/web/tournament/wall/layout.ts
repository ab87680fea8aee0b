// Fits a chart to a screen or a sheet: on as few pages as can be read, and
// then as large as those allow.
import { inPages } from '../../kit/pages.ts';
import { type Column, rowsIn, widthOf } from './chart.ts';

/** All lengths are in one unit. */
export interface Room {
  readonly width: number;
  readonly height: number;
  /** Sizes of type. Below `small` the rows go overleaf, and below `least` the columns. */
  readonly type: { least: number; small: number; most: number };
  /** The least height of a row, in ems. */
  readonly line: number;
  /** How many tables may stand side by side. */
  readonly abreast: number;
}

export interface Layout {
  readonly size: number;
  readonly line: number;
  readonly abreast: number;
  /** Pages of tables, of columns. */
  readonly pages: readonly (readonly (readonly Column[])[])[];
}

/** Between tables, in ems. */
export const GAP = 0.8;
const TALLEST_LINE = 2.2;

/** The columns in even parts, each of which has all those outside the run. */
function partsOf(columns: readonly Column[], ems: number) {
  const run = columns.filter(({ role }) => role === 'run');
  if (!run[0]) return [columns];
  const left = ems - widthOf(columns) + widthOf(run);
  const most = Math.max(1, Math.floor(left / run[0].width));
  const each = Math.ceil(run.length / Math.ceil(run.length / most));
  return inPages(run, each).map((part) =>
    columns.filter((it) => it.role !== 'run' || part.includes(it)),
  );
}

function fit(rows: number, ems: number, room: Room) {
  const enough = Math.min(room.type.small, room.width / ems);
  for (let pages = 1; ; pages++) {
    const ways = Array.from({ length: room.abreast }, (_, i) => {
      const each = Math.ceil(rows / pages / (i + 1));
      const size = Math.min(
        room.width / (ems + i * (ems + GAP)),
        room.height / (each + 1) / room.line,
        room.type.most,
      );
      return { abreast: i + 1, each, size };
    });
    const best = ways.reduce((a, b) => (b.size > a.size ? b : a));
    if (best.size >= enough || pages >= rows) return best;
  }
}

export function layOut(columns: readonly Column[], room: Room): Layout {
  const parts = partsOf(columns, room.width / room.type.least);
  const rows = Math.max(1, rowsIn(columns));
  const ems = Math.max(...parts.map(widthOf));
  const { abreast, each, size } = fit(rows, ems, room);
  const starts = Array.from(
    { length: Math.ceil(rows / each) },
    (_, i) => i * each,
  );
  const tableOf = (part: readonly Column[], start: number) =>
    part.map((it) => ({ ...it, cells: it.cells.slice(start, start + each) }));
  const pages = inPages(starts, abreast).flatMap((page) =>
    parts.map((part) => page.map((start) => tableOf(part, start))),
  );
  const line = Math.min(TALLEST_LINE, room.height / (each + 1) / size);
  return { size, line, abreast, pages };
}

/** Spare columns stay only if all is then on one page, in type that is not small. */
export function layOutLean(columns: readonly Column[], room: Room): Layout {
  const whole = layOut(columns, room);
  if (whole.pages.length === 1 && whole.size >= room.type.small) return whole;
  return layOut(
    columns.filter(({ role }) => role !== 'spare'),
    room,
  );
}
