import type { ReactNode } from 'react';
import styles from './Strip.module.css';

interface Props {
  /** A face, an initial or an icon. */
  picture: ReactNode;
  /** A button. */
  action?: ReactNode;
  /** It is waiting to be done. */
  isUrgent?: boolean | undefined;
  children: ReactNode;
}

/** A line or two of words beside their picture. */
export function Strip({ picture, action, isUrgent, children }: Props) {
  return (
    <div className={styles.strip} data-ground={isUrgent ? 'forest' : undefined}>
      <div className={styles.picture}>{picture}</div>
      <div className={styles.words}>{children}</div>
      {action}
    </div>
  );
}
