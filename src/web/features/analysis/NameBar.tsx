import type { Color } from 'adoube/rules';
import say from '#words/analysis';
import common from '#words/common';
import { timeOn } from '../../../play/time-on.ts';
import { tagOf } from '../../../study/archive/saved-tree.ts';
import type { Study } from '../../../study/edit.ts';
import { commentIn } from '../../../study/notes.ts';
import { movesTo } from '../../../study/place.ts';
import { PieceBadge } from '../../board/PieceIcon.tsx';
import styles from '../../game/PlayerBar.module.css';
import { useIsYoung } from '../../storage/use-settings.ts';

const TAGS = { white: ['White', 'WhiteElo'], black: ['Black', 'BlackElo'] };

/** What was left after this side's last move, if the game says. */
function clockOf({ tree, place }: Study, color: Color): number | undefined {
  const parity = tree.start.turn === color ? 0 : 1;
  const last = movesTo(tree, place).findLast((_, i) => i % 2 === parity);
  return last && commentIn(last.comments).clockMs;
}

export function NameBar({ study, color }: { study: Study; color: Color }) {
  const side = common('side-name', { color });
  const [name, rating] = TAGS[color].map((it) => tagOf(study.tree, it));
  const isYoung = useIsYoung();
  const clockMs = clockOf(study, color);
  return (
    <div className={styles.bar} data-player={color}>
      <PieceBadge {...{ color, role: 'king' }} />
      <div className={styles.about}>
        <p className={styles.name}>
          <strong>
            <bdi>{name || side}</bdi>
          </strong>{' '}
          {[name && side, !isYoung && rating].filter(Boolean).join(' · ')}
        </p>
      </div>
      {clockMs !== undefined && (
        <div
          className={styles.clock}
          role="timer"
          aria-label={say('clock-of', { color })}
        >
          {timeOn(clockMs)}
        </div>
      )}
    </div>
  );
}
