// The answer as a list, turn by turn. A side line opens under its first move.
import {
  Check,
  CornerDownRight,
  type LucideIcon,
  PenLine,
  Plus,
  Star,
  X,
} from 'lucide-react';
import { Fragment } from 'react';
import say from '#words/authoring';
import {
  type Choice,
  choicesAt,
  isPupilsTurn,
  leadsThrough,
  lineFrom,
  type Spot,
  type Standing,
} from '../../../../teach/answer.ts';
import { Button } from '../../../kit/Button.tsx';
import { useLetters } from '../../../storage/use-letters.ts';
import styles from './Edit.module.css';
import { isSpare } from './SpotCard.tsx';
import type { Author } from './use-author.ts';

interface Props {
  from: Spot;
  /** Where the board is. */
  at: Spot;
  look: Author['look'];
}

const ICONS: Record<Standing, LucideIcon> = {
  answer: Star,
  right: Check,
  wrong: X,
  reply: CornerDownRight,
  sequel: CornerDownRight,
  shown: CornerDownRight,
};

function Row({ choice, from, at, look }: Props & { choice: Choice }) {
  const { spell } = useLetters();
  const { path, note, rest, isFirst } = choice;
  const Icon = ICONS[choice.standing];
  const standing = isSpare(choice) ? 'spare' : choice.standing;
  const last = 'san' in from ? spell(from.san) : '';
  const isOnWay = leadsThrough(at.path, path);
  const count = isFirst ? 0 : rest.length;
  return (
    <li>
      <button
        type="button"
        className={styles.row}
        data-standing={standing}
        aria-current={isOnWay && at.path.length === path.length}
        onClick={() => look({ path })}
      >
        <Icon />
        <b>{spell(choice.san)}</b>{' '}
        <span>
          <small>
            {say('standing', { standing, last, color: choice.before.turn })}
          </small>{' '}
          {note.comment ? (
            <bdi>{note.comment}</bdi>
          ) : (
            count > 0 && !isOnWay && <span>{say('more-moves', { count })}</span>
          )}
        </span>
        {note.marks && <PenLine />}
      </button>
      {count > 0 && isOnWay && <Outline {...{ at, look }} from={choice} />}
    </li>
  );
}

/** The first is the answer, and the right ones come before the wrong. */
const inOrder = (choices: Choice[]) =>
  choices.sort(
    (a, b) => Number(a.standing === 'wrong') - Number(b.standing === 'wrong'),
  );

export function Outline({ from: first, at, look }: Props) {
  const turns = [first, ...lineFrom(first)].slice(0, -1);
  return (
    <ul className={styles.outline}>
      {turns.map((from) => (
        <Fragment key={from.path.length}>
          {inOrder(choicesAt(from)).map((choice) => (
            <Row key={choice.san} {...{ choice, from, at, look }} />
          ))}
          {isPupilsTurn(from) && (
            <li className={styles.buttons} data-adds>
              {(['right', 'wrong'] as const).map((intent) => (
                <Button
                  key={intent}
                  icon={Plus}
                  onClick={() => look({ path: from.path, intent })}
                >
                  {say(`add-${intent}`)}
                </Button>
              ))}
            </li>
          )}
        </Fragment>
      ))}
    </ul>
  );
}
