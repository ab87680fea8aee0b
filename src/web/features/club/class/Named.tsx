import type { ReactNode } from 'react';
import { Initial } from '../../../kit/Initial.tsx';
import styles from './Class.module.css';

/** A pupil's name, or words about them, after their initial. */
export function Named(props: { name: string; children?: ReactNode }) {
  const { name, children = <bdi>{name}</bdi> } = props;
  return (
    <span className={styles.named}>
      <Initial name={name} />
      <span>{children}</span>
    </span>
  );
}
