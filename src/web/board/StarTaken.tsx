import type { Color, Square } from 'adoube/rules';
import { cellOf } from './geometry.ts';
import styles from './StarTaken.module.css';

/** A star leaps from the square where it was collected. */
export function StarTaken(props: { square: Square; orientation: Color }) {
  const [column, row] = cellOf(props.square, props.orientation);
  const place = { left: `${column * 12.5}%`, top: `${row * 12.5}%` };
  return <div className={styles.star} style={place} />;
}
