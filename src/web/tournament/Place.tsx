import type { ReactNode } from 'react';
import styles from './Place.module.css';

/** In the standings of the ladder or a tournament. With no points, nobody leads. */
export function Place(props: {
  row: { readonly place: number; readonly points: number };
  children: ReactNode;
}) {
  const leads = props.row.place === 1 && props.row.points > 0;
  return (
    <span className={styles.place} data-leads={leads || undefined}>
      {props.children}
    </span>
  );
}
