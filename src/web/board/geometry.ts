import { type Color, SQUARES, type Square } from 'adoube/rules';

/** A square's column and row on the screen, from the top left. */
export function cellOf(square: Square, orientation: Color): [number, number] {
  const index = SQUARES.indexOf(square);
  const [file, rank] = [index & 7, index >> 3];
  return orientation === 'white' ? [file, 7 - rank] : [7 - file, rank];
}

export function squareAt(
  column: number,
  row: number,
  orientation: Color,
): Square | undefined {
  if ((column | row) & ~7) return undefined;
  const index = (7 - row) * 8 + column;
  return SQUARES[orientation === 'white' ? index : 63 - index];
}

/** The squares as they are seen, row by row from the top. */
export function rowsOf(orientation: Color): Square[][] {
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  return eight.map((row) =>
    eight.flatMap((column) => squareAt(column, row, orientation) ?? []),
  );
}
