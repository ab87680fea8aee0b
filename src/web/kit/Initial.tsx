import type { ReactNode } from 'react';
import styles from './Initial.module.css';

/** Hues far enough apart to be told from one another. */
const HUES = [8, 30, 48, 95, 150, 185, 210, 255, 290, 330];

function hueOf(name: string): number | undefined {
  const sum = [...name].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973,
    0,
  );
  return HUES[sum % HUES.length];
}

/** Stands for someone who has no picture here. It is one em square. */
export function Initial({ name }: { name: string }) {
  const [letter = '?'] = /[\p{L}\p{N}]/u.exec(name) ?? [];
  return (
    <span
      className={styles.initial}
      style={{ background: `hsl(${hueOf(name)} 70% 82%)` }}
      data-letter={letter}
      aria-hidden="true"
    />
  );
}

/** Two who play each other, as one picture. */
export function Pair({ children }: { children: ReactNode }) {
  return <span className={styles.pair}>{children}</span>;
}
