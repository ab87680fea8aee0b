import type { Position } from 'adoube/rules';
import say from '#words/more-options';
import { sentences } from '../../../words/sentences.ts';
import { Diagram } from '../../board/Diagram.tsx';
import styles from './NewGame.module.css';

export function StartingPoint({ position }: { position: Position }) {
  const { board, turn, variant } = position;
  return (
    <div className={styles.from}>
      <Diagram board={board} orientation={turn} />
      <p>
        {sentences(
          say('starts-from', { turn }),
          variant === 'chess960' && say('is-chess960'),
        )}
      </p>
    </div>
  );
}
