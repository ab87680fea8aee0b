import say from '#words/bars';
import type { Series } from '../../../../learner/habits/series.ts';
import styles from './Progress.module.css';

const [WIDTH, HEIGHT] = [300, 96];
const [LEFT, EDGE] = [44, 9];
const ROUND = 50;

/** A rating has no zero for bars to stand on. */
export function RatingLine({ points, scale }: Series) {
  const low = Math.floor(scale[0] / ROUND) * ROUND;
  const high = Math.ceil(scale[1] / ROUND) * ROUND;
  const steps = Math.max(4, points.length - 1);
  const x = (turn: number) =>
    LEFT + EDGE + (turn / steps) * (WIDTH - LEFT - 2 * EDGE);
  const y = (value: number) =>
    EDGE + ((high - value) / (high - low)) * (HEIGHT - 2 * EDGE);
  const last = points.at(-1);
  if (!last) return null;
  const values = points.map(({ value }) => value);
  return (
    <svg
      className={styles.line}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={say('points', { points: values.join(', ') })}
    >
      {[low, high].map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line x1={LEFT} x2={WIDTH} />
          <text x={LEFT - 6}>{tick}</text>
        </g>
      ))}
      <polyline points={values.map((it, i) => `${x(i)},${y(it)}`).join(' ')} />
      <circle cx={x(last.turn)} cy={y(last.value)} r={4} />
    </svg>
  );
}
