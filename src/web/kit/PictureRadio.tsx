import type { ComponentProps, ReactNode } from 'react';
import styles from './PictureRadio.module.css';

interface Props extends ComponentProps<'input'> {
  /** Round, and one em square. It has a ring when it is chosen. */
  picture: ReactNode;
  /** A name under the picture, or a mark on it. */
  children?: ReactNode;
}

/** A radio button that needs no reading. */
export function PictureRadio({ picture, children, ...input }: Props) {
  return (
    <label className={styles.radio}>
      <input type="radio" {...input} />
      <span className={styles.picture}>{picture}</span>
      {children}
    </label>
  );
}
