import type { CSSProperties } from 'react';
import styles from './Confetti.module.css';

/** Seeds lie at this angle in a sunflower, which spreads them evenly. */
const GOLDEN_ANGLE = 137.5;

const LEAVES = Array.from({ length: 34 }, (_, i) => ({
  '--angle': `${i * GOLDEN_ANGLE}deg`,
  '--reach': 0.7 + i * 0.012,
  '--spin': `${(i % 5) * 70 + 90}deg`,
}));

/**
 * Leaves and petals that burst once, and stay as a wreath round a picture of
 * one em. Put it beside the picture, in an element that is positioned.
 */
export function Confetti() {
  return (
    <span className={styles.confetti} aria-hidden="true">
      {LEAVES.map((leaf) => (
        <i key={leaf['--angle']} style={leaf as CSSProperties} />
      ))}
    </span>
  );
}
