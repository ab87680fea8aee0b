import {
  type Clock,
  type Color,
  delayLeft,
  hasFlagFallen,
  movesDue,
  timeLeft,
} from 'adoube/rules';
import { Flag, Pointer } from 'lucide-react';
import type { CSSProperties } from 'react';
import say from '#words/side-clock';
import { LOW_MS, timeOn } from '../../../play/time-on.ts';
import { PieceBadge } from '../../board/PieceIcon.tsx';
import { Marked } from '../../kit/Marked.tsx';
import styles from './Clock.module.css';

interface Props {
  clock: Clock;
  color: Color;
  now: number;
  onPress(): void;
}

function signalOf({ clock, color, now }: Props): string {
  const isRunning = clock.running === color;
  const delay = isRunning ? delayLeft(clock, color, now) : 0;
  if (delay > 0) return say('delay', { seconds: Math.ceil(delay / 1000) });
  if (timeLeft(clock, color, now) < LOW_MS) return say('little-time');
  return isRunning ? say('tap') : '';
}

/** It answers the finger as it lands; a key or a screen reader sends a click. */
export function Face(props: Props) {
  const { clock, color, now, onPress } = props;
  const left = timeLeft(clock, color, now);
  const due = movesDue(clock, color);
  const time = timeOn(left);
  const isRunning = clock.running === color;
  const isFlagged = hasFlagFallen(clock, color, now);
  return (
    <button
      type="button"
      className={styles.face}
      data-face={color}
      data-running={isRunning || undefined}
      data-low={left < LOW_MS || undefined}
      data-flagged={isFlagged || undefined}
      onPointerDown={({ button }) => button === 0 && onPress()}
      onClick={({ detail }) => detail === 0 && onPress()}
    >
      <span className={styles.player}>
        <PieceBadge {...{ color, role: 'king' }} />
        <span>
          <Marked
            parts={say('face', { color, moves: clock.moves[color], due })}
          />
        </span>
      </span>
      <span
        className={styles.time}
        style={{ '--figures': time.length } as CSSProperties}
      >
        {time}
      </span>
      {isFlagged ? (
        <span className={styles.flag}>
          <Flag />
          {say('time-up')}
        </span>
      ) : (
        <span className={styles.signal}>
          {isRunning && <Pointer />}
          {signalOf(props)}
        </span>
      )}
    </button>
  );
}
