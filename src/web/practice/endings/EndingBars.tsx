// What stands above and below an ending's board.
import type { Color } from 'adoube/rules';
import { Link } from 'wouter';
import { colorName } from '../../../coach/phrases.ts';
import {
  type Bout,
  fewestMoves,
  movesMade,
} from '../../../course/endings/bout.ts';
import bars from '../../learn/LessonBars.module.css';
import { Icon } from '../../ui/Icon.tsx';
import { Title } from '../../ui/Title.tsx';
import { PRACTICE_PATH } from '../paths.ts';
import styles from './Endings.module.css';

export function Heading({ title, color }: { title: string; color?: Color }) {
  return (
    <div className={bars.heading}>
      <Link href={PRACTICE_PATH} aria-label="All practice" title="All practice">
        <Icon name="back" />
      </Link>
      <Title>{title}</Title>
      {color && <p data-color={color}>You: {colorName(color)}</p>}
    </div>
  );
}

export function Tally({ bout }: { bout: Bout }) {
  return (
    <p className={styles.tally}>
      <span>
        Your moves: <strong>{movesMade(bout)}</strong>
      </span>
      {bout.defends ? (
        <span>
          Goal: <strong>a draw</strong>
        </span>
      ) : (
        <span>
          Best possible: <strong>{fewestMoves(bout)}</strong>
        </span>
      )}
    </p>
  );
}
