// What the parts of the grid are given.
import type { Work } from '../../../../../club/calls/grid.ts';
import type { Grid, GridCell, GridRow } from '../../../../../club/grid/grid.ts';
import { gridCellOf } from '../../../../../club/grid/grid.ts';
import type { Item } from '../../../../../teach/set.ts';

export interface View {
  readonly classId: string;
  readonly work: Work;
  readonly grid: Grid;
  /** Nothing, until a teacher's own position has been fetched. */
  itemOf(exercise: string): Item | undefined;
}

/** With no pupil, the whole column. */
export interface Opened {
  readonly exercise: string;
  readonly number: number;
  readonly pupilId?: string;
}

const UNREACHED = gridCellOf([]);

export const cellAt = (grid: Grid, row: GridRow, column: number): GridCell =>
  grid.cells[row.cells[column] ?? -1] ?? UNREACHED;

export const cellsIn = (grid: Grid, row: GridRow): GridCell[] =>
  row.cells.map((_, column) => cellAt(grid, row, column));

export const columnAt = (grid: Grid, column: number): GridCell[] =>
  grid.rows.map((row) => cellAt(grid, row, column));
