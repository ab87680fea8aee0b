import say from '#words/kit';
import { Drawing, fill, line } from './pen.tsx';
import styles from './Stars.module.css';

const STAR = 'M50 9l13 26l29 4l-21 21l5 29l-26-14l-26 14l5-29L8 39l29-4z';

/** One em square. */
export function Star({ isEarned = true }: { isEarned?: boolean }) {
  return (
    <Drawing>
      <path className={isEarned ? styles.earned : styles.empty} d={STAR} />
      {isEarned && fill('#f5bd38', 'M50 54l39-14l-20 19l4 26l-23-12l-23 12z')}
      {isEarned && line('#fff', 5, 'M43 40l5-11')}
    </Drawing>
  );
}

/** Three in a row, one em high, of which `count` are earned. */
export function Stars({ count }: { count: number }) {
  return (
    <span
      className={styles.stars}
      role="img"
      aria-label={say('stars', { count })}
    >
      {[1, 2, 3].map((nth) => (
        <Star key={nth} isEarned={nth <= count} />
      ))}
    </span>
  );
}
