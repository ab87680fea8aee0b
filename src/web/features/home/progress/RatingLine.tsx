import say from '#words/bars';
import type { Series } from '../../../../learner/habits/series.ts';
import styles from './Progress.module.css';

const ROUND = 50;

/** A rating has no zero for bars to stand on. */
export function RatingLine({ points, scale }: Series) {
  const low = Math.floor(scale[0] / ROUND) * ROUND;
  const high = Math.ceil(scale[1] / ROUND) * ROUND;
  const steps = Math.max(4, points.length - 1);
  // In percent, so that the line fills any width and its figures keep their size.
  const x = (turn: number) => (100 * turn) / steps;
  const y = (value: number) => (100 * (high - value)) / (high - low);
  const last = points.at(-1);
  if (!last) return null;
  const values = points.map(({ value }) => value);
  return (
    <svg
      className={styles.line}
      role="img"
      aria-label={say('points', { points: values.join(', ') })}
    >
      {[low, high].map((tick) => (
        <g key={tick}>
          <line x2="100%" y1={`${y(tick)}%`} y2={`${y(tick)}%`} />
          <text x={-8} y={`${y(tick)}%`}>
            {tick}
          </text>
        </g>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline
          points={values.map((it, i) => `${x(i)},${y(it)}`).join(' ')}
        />
      </svg>
      <circle cx={`${x(last.turn)}%`} cy={`${y(last.value)}%`} r={5} />
    </svg>
  );
}
