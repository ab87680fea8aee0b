// What the drawings are made with. Each is on a sheet of 100 by 100.
import { createElement, type ReactNode, type SVGProps } from 'react';
import styles from './Art.module.css';

export const WHITE = '#fff';

export const fill = (color: string, d: string) => <path fill={color} d={d} />;

/** Its ends are round, so `M50 50h0` is a dot. */
export const line = (color: string, width: number, d: string) => (
  <path stroke={color} strokeWidth={width} d={d} />
);

export const group = (...parts: ReactNode[]) =>
  createElement('g', null, ...parts);

export const moved = (transform: string, ...parts: ReactNode[]) =>
  createElement('g', { transform }, ...parts);

/** The outline of a circle. */
export const round = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** A picture one em square. Whoever shows it gives it its name. */
export function Drawing(props: SVGProps<SVGSVGElement>) {
  return (
    <svg
      className={styles.art}
      viewBox="0 0 100 100"
      aria-hidden="true"
      {...props}
    />
  );
}
