import type { ReactNode } from 'react';
import styles from './Toolbar.module.css';

/** A page's tabs or tools: buttons of one size, each name under its icon. */
export function Toolbar({ children }: { children: ReactNode }) {
  return <div className={styles.toolbar}>{children}</div>;
}
