import type { ReactNode } from 'react';
import say from '#words/bars';
import type { Point } from '../../../../learner/habits/series.ts';
import styles from './Bars.module.css';

interface Props {
  points: readonly Point[];
  /** The value of a full bar, unless a point is higher. */
  top?: number;
  label?: ((value: number) => string) | undefined;
  /** Drawn in place of a label that is too wide for its bar. */
  sign?: ((value: number) => ReactNode) | undefined;
  /** The others are pale. */
  isStrong(point: Point): boolean;
}

/** A bar for each game, with its value over it. */
export function Bars(props: Props) {
  const { points, top = 4, label = String, sign = label, isStrong } = props;
  const full = Math.max(top, ...points.map(({ value }) => value));
  const spoken = points.map(({ value, isHelped }) =>
    isHelped ? say('helped-point', { value: label(value) }) : label(value),
  );
  return (
    <div
      className={styles.bars}
      role="img"
      aria-label={say('points', { points: spoken.join(', ') })}
    >
      {points.map((point) => (
        <div key={point.turn} data-strong={isStrong(point)}>
          {sign(point.value)}
          <span style={{ height: `${point.value / full}em` }} />
        </div>
      ))}
    </div>
  );
}
