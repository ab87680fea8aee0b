import type { Color, Square } from 'adoube/rules';
import { cellOf } from './geometry.ts';
import styles from './Zone.module.css';

interface Props {
  /** They make up a rectangle. */
  squares: readonly Square[];
  orientation: Color;
}

/** Shades the box, or the square of the pawn. */
export function Zone({ squares, orientation }: Props) {
  const cells = squares.map((square) => cellOf(square, orientation));
  const columns = cells.map(([column]) => column);
  const rows = cells.map(([, row]) => row);
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return (
    <svg className={styles.zone} viewBox="0 0 8 8" aria-hidden="true">
      <rect
        x={x + 0.03}
        y={y + 0.03}
        width={Math.max(...columns) - x + 0.94}
        height={Math.max(...rows) - y + 0.94}
        rx="0.08"
      />
    </svg>
  );
}
