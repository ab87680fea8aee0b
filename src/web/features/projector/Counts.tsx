// A poll on the projector: numbers, and never a name.
import type { Color } from 'adoube/rules';
import { Check, Users, WifiOff } from 'lucide-react';
import type { CSSProperties } from 'react';
import say from '#words/projector';
import type { PollTally } from '../../../club/calls/polls.ts';
import {
  type Badge,
  type Counts,
  type Row,
  sumOf,
} from '../../../teach/slides/counts.ts';
import { cellOf } from '../../board/geometry.ts';
import caption from './Caption.module.css';
import styles from './Projector.module.css';
import type { Polling } from './use-poll.ts';

export function PollLine(props: {
  polling: Polling;
  tally: PollTally;
  counts: Counts | undefined;
}) {
  const { tally, counts } = props;
  const count = sumOf(tally.answers);
  const right = tally.isRevealed ? counts?.right : undefined;
  return (
    <p className={styles.poll}>
      {props.polling.isCutOff ? <WifiOff /> : <Users />}
      {props.polling.isCutOff
        ? say('cut-off')
        : right
          ? say('found-it', { right, count })
          : say('answered', { count, pupils: tally.pupils })}
    </p>
  );
}

export function CountList({ rows }: { rows: readonly Row[] }) {
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <ul className={caption.rows}>
      {rows.map(({ name, count, isRight }) => (
        <li
          key={name}
          style={{ '--share': `${(100 * count) / most}%` } as CSSProperties}
        >
          <b>{count}</b> {name}
          {isRight && <Check role="img" aria-label={say('right')} />}
        </li>
      ))}
    </ul>
  );
}

/** At an arrow's tip, or behind its head where others end on the same square. */
function spotOf(
  { from, to }: Badge,
  all: readonly Badge[],
  orientation: Color,
) {
  const [x, y] = cellOf(to, orientation);
  if (!from) return [x + 0.76, y + 0.24];
  const [fromX, fromY] = cellOf(from, orientation);
  const isShared = all.filter((it) => it.to === to).length > 1;
  const length = Math.hypot(x - fromX, y - fromY);
  const back = isShared ? Math.min(0.72 / length, 0.5) : 0;
  return [x + 0.5 + (fromX - x) * back, y + 0.5 + (fromY - y) * back];
}

export function Badges(props: Pick<Counts, 'badges'> & { orientation: Color }) {
  return (
    <svg className={styles.badges} viewBox="0 0 8 8" aria-hidden="true">
      {props.badges.map((badge) => (
        <g
          key={`${badge.from}${badge.to}`}
          transform={`translate(${spotOf(badge, props.badges, props.orientation)})`}
        >
          <circle r="0.22" />
          <text transform="scale(0.01)">{badge.count}</text>
        </g>
      ))}
    </svg>
  );
}
