// Problems of any length, laid on pages of two rows. A long one has a row to itself.
import type { Problem } from './worksheet.ts';

export interface Cell {
  readonly problem: Problem;
  readonly number: number;
  /** Its words stand beside its diagram. */
  readonly isWide?: boolean;
}

const [ROWS, COLUMNS] = [2, 3];

// Letters to a line, and lines to a row: under a diagram, and beside it.
const UNDER = { letters: 32, lines: 10 };
const BESIDE = { letters: 72, lines: 26 };

/** A capital is wider than most letters, and a Chinese one or an emoji twice as wide. */
const widthOf = (text: string): number =>
  [...text].length +
  0.4 * (text.match(/\p{Lu}/gu)?.length ?? 0) +
  (text.match(/[\u2e80-\u{10ffff}]/gu)?.length ?? 0);

/** A line to write on is as high as two of print. */
function linesIn(problem: Problem, letters: number): number {
  const { ask, text, instruction, options, lines } = problem;
  return [ask, text, instruction, options.join('   ')]
    .filter(Boolean)
    .flatMap((it) => it.split('\n'))
    .reduce(
      (sum, it) => sum + Math.ceil(widthOf(it) / letters || 1),
      2 * lines,
    );
}

export function pagesOf(cells: readonly Cell[]): Cell[][] {
  const pages: Cell[][] = [];
  /** How many of the page's places are taken. */
  let taken = Infinity;
  for (const cell of cells) {
    const isWide = linesIn(cell.problem, UNDER.letters) > UNDER.lines;
    const isTall = linesIn(cell.problem, BESIDE.letters) > BESIDE.lines;
    const places = isWide ? COLUMNS * (isTall ? ROWS : 1) : 1;
    if (isWide) taken = COLUMNS * Math.ceil(taken / COLUMNS);
    if (taken + places > ROWS * COLUMNS) {
      pages.push([]);
      taken = 0;
    }
    pages.at(-1)?.push(isWide ? { ...cell, isWide } : cell);
    taken += places;
  }
  return pages;
}
