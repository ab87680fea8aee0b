import { type Clock, type Color, timeLeft } from 'adoube/rules';
import { useEffect, useReducer } from 'react';
import { colorName } from '../../coach/phrases.ts';
import styles from './PlayerBar.module.css';
import { timeOn } from './time-on.ts';

const LOW_MS = 20_000;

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
