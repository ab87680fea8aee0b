// A table as Excel reads it, with no text taken for a formula or a date.
import { csvFormatRow } from 'd3-dsv';

type Cell = string | number;

const FORMULA = /^[=+\-@\t\r＝＋－＠]/;
/** "1-0" and "3/4", but not a day in full, which is meant as one. */
const FIGURES = /^(?!\d{4}-\d\d-\d\d$)\d+([-/:]\d+)+$/;
/** A second April in a class is "April 2". */
const MONTH_AND_DAY =
  /^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)[ -]?\d+$/i;

const inert = (cell: Cell): string =>
  typeof cell === 'string' &&
  [FORMULA, FIGURES, MONTH_AND_DAY].some((it) => it.test(cell))
    ? `'${cell}`
    : String(cell);

type Rows = readonly (readonly Cell[])[];

/** To go on from a `csvOf`. */
export const csvLinesOf = (rows: Rows): string =>
  rows.map((it) => `${csvFormatRow(it.map(inert))}\r\n`).join('');

/** Without the mark at its start, Excel would not read it as UTF-8. */
export const csvOf = (rows: Rows): string => `\ufeff${csvLinesOf(rows)}`;
