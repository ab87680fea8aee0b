import styles from './Meter.module.css';

/** How far along something is. The words beside it give the numbers. */
export function Meter({ done, of }: { done: number; of: number }) {
  return (
    <span className={styles.meter} aria-hidden="true">
      <span style={{ width: `${(100 * done) / (of || 1)}%` }} />
    </span>
  );
}
