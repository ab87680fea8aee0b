// A table for the whole hall, as data: a tab, the projector and paper draw it.
import type { Color } from 'adoube/rules';

export const COLORS = ['white', 'black'] as const;

export interface Cell {
  /** A start number. */
  readonly number?: number | undefined;
  readonly color?: Color | undefined;
  readonly text?: string | undefined;
  readonly name?: string | undefined;
  /** What a screen reader hears in place of the signs. */
  readonly spoken?: string | undefined;
}

export interface Column {
  readonly heading: Cell;
  readonly cells: readonly Cell[];
  /** In ems, at the least. */
  readonly width: number;
  readonly hasNames?: boolean;
  /** A `label` heads its row, a `run` may go on overleaf, a `spare` be left out. */
  readonly role?: 'label' | 'run' | 'spare' | undefined;
}

export interface Chart {
  readonly title: string;
  /** It must not be overlooked. */
  readonly warning?: string | undefined;
  readonly columns: readonly Column[];
  /** Each line explains its sign, if it has one. */
  readonly key: readonly { readonly sign?: Cell; readonly text: string }[];
}

export const column = (
  heading: string | Cell,
  width: number,
  cells: readonly Cell[],
  role?: Column['role'],
): Column => ({
  heading: typeof heading === 'string' ? { text: heading } : heading,
  width,
  cells,
  role,
});

const PADDING = 0.8;
const NUMBER = 2;
const NAME = { least: 3.5, whole: 6, most: 9 };

let ruler: CanvasRenderingContext2D | null | undefined;

/** In ems, as a chart sets it. */
export function widthOfName(name: string): number {
  ruler ??= globalThis.document?.createElement('canvas').getContext('2d');
  if (!ruler) return name.length / 2;
  ruler.font = '800 100px "Nunito Variable", ui-rounded, system-ui, sans-serif';
  return ruler.measureText(name).width / 97;
}

/** A few very long names are set smaller, so that the rest can be large. */
export function namesColumn(
  heading: string,
  cells: readonly Cell[],
  role?: Column['role'],
): Column {
  const widths = cells.map(({ name = '' }) => widthOfName(name));
  const longest = Math.max(NAME.least, ...widths);
  const usual = widths.sort((a, b) => b - a)[Math.floor(widths.length / 5)];
  const wanted = Math.max(
    usual ?? 0,
    Math.min(longest, NAME.whole),
    longest / 2.6,
  );
  const before = cells[0]?.number ? NUMBER : 0;
  const width = PADDING + before + Math.min(NAME.most, wanted);
  return { ...column(heading, width, cells, role), hasNames: true };
}

export const widthOf = (columns: readonly Column[]): number =>
  columns.reduce((sum, { width }) => sum + width, 0);

export const rowsIn = (columns: readonly Column[]): number =>
  columns[0]?.cells.length ?? 0;
