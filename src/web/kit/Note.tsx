import type { ComponentProps } from 'react';
import styles from './Sheet.module.css';

/** Small, quiet words, which a reader may pass by. */
export function Note(props: ComponentProps<'p'>) {
  return <p className={styles.note} {...props} />;
}
