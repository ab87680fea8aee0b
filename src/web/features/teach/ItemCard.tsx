import {
  ArrowLeft,
  ArrowRight,
  Copy,
  Trash2,
  TriangleAlert,
} from 'lucide-react';
import type { MouseEvent } from 'react';
import { Link } from 'wouter';
import checks from '#words/answer-checks';
import say from '#words/teach';
import { isPlayable } from '../../../teach/answer.ts';
import { isAlarm } from '../../../teach/checks/check.ts';
import { tellWarning } from '../../../teach/checks/tell-warning.ts';
import { hasAnswer, type Item, isOwn } from '../../../teach/set.ts';
import { titleOfItem } from '../../../teach/tell.ts';
import { IconButton } from '../../kit/Button.tsx';
import { itemPath } from '../../routes.ts';
import type { StoredSet } from '../../storage/sets.ts';
import { useLetters } from '../../storage/use-letters.ts';
import { ItemPicture } from '../../teach/ItemPicture.tsx';
import { tryPath } from './paths.ts';
import styles from './Teach.module.css';
import { alarmsIn, type Check } from './use-checks.ts';
import type { Items } from './use-items.ts';

interface Props {
  set: StoredSet;
  item: Item;
  index: number;
  /** The place of the first that has its position and its answer. */
  original: number;
  check: Check | undefined;
  items: Items;
}

const MOVES_SHOWN = 5;

function Answer({ item }: { item: Item }) {
  const { spell } = useLetters();
  if (!isOwn(item)) return <small>{say('borrowed')}</small>;
  if (!isPlayable(item)) return <small data-alarm>{say('damaged')}</small>;
  if (!hasAnswer(item))
    return (
      <small>{say(item.moves.length > 0 ? 'only-shown' : 'no-answer')}</small>
    );
  const moves = item.moves.map(({ move }, i) => (i < MOVES_SHOWN ? move : '…'));
  const shown = spell(moves.slice(0, MOVES_SHOWN + 1).join(' '));
  return <small>{say('answer-is', { moves: shown })}</small>;
}

function Doubt({ check }: { check: Check }) {
  const { spell } = useLetters();
  const { state, warnings } = check;
  const count = alarmsIn(check);
  const first = warnings.find(isAlarm) ?? warnings[0];
  if (!first) {
    const isLeft = state !== 'checked' && state !== 'checking';
    return isLeft && <small>{checks('not-checked')}</small>;
  }
  return (
    <small data-alarm={count > 0 || undefined}>
      {count > 0 && <TriangleAlert />}
      {count > 1
        ? checks('warnings', { count })
        : tellWarning(first, spell).words.headline}
    </small>
  );
}

export function ItemCard({ set, item, index, original, check, items }: Props) {
  const number = index + 1;
  const once = (act: () => void) => (event: MouseEvent) =>
    items.isSecondTap(event) || act();
  return (
    <li className={styles.item}>
      <Link href={(isOwn(item) ? itemPath : tryPath)(set.id, item.id)}>
        <span className={styles.picture}>
          <ItemPicture item={item} />
        </span>
        <span className={styles.words}>
          <b>{say('numbered', { number, title: titleOfItem(item) })}</b>{' '}
          <Answer item={item} />{' '}
          {original < index && hasAnswer(item) && (
            <small>{say('same-as', { number: original + 1 })}</small>
          )}{' '}
          {check && <Doubt check={check} />}
        </span>
      </Link>
      <div className={styles.tools}>
        <IconButton
          icon={ArrowLeft}
          label={say('earlier', { number })}
          disabled={index === 0}
          onClick={once(() => items.move(item, -1))}
        />
        <IconButton
          icon={ArrowRight}
          label={say('later', { number })}
          disabled={number === set.items.length}
          onClick={once(() => items.move(item, 1))}
        />
        <IconButton
          icon={Copy}
          label={say('duplicate-one', { number })}
          onClick={once(() => items.duplicate(item))}
        />
        <IconButton
          icon={Trash2}
          label={say('remove-one', { number })}
          onClick={once(() => items.remove(item))}
        />
      </div>
    </li>
  );
}
