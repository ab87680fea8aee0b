import { type Clock, type Color, timeLeft } from 'adoube/rules';
import { useEffect, useReducer } from 'react';
import { colorName } from '../../coach/phrases.ts';
import styles from './PlayerBar.module.css';

const LOW_MS = 20_000;

/** Rounds up, so that it shows nothing left only when the flag has fallen. */
function timeOn(ms: number): string {
  if (ms <= 9900) return `0:0${(Math.ceil(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':')
    .replace(/^(00:)?0?/, '');
}

interface Props {
  clock: Clock;
  color: Color;
  now(): number;
}

export function ClockFace({ clock, color, now }: Props) {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  const isRunning = clock.running === color;
  useEffect(() => {
    const timer = isRunning ? setInterval(tick, 100) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);

  const left = timeLeft(clock, color, now());
  return (
    <div
      className={styles.clock}
      role="timer"
      aria-label={`${colorName(color)}'s clock`}
      data-running={isRunning || undefined}
      data-low={left < LOW_MS || undefined}
    >
      {timeOn(left)}
    </div>
  );
}
