import { Check } from 'lucide-react';
import say from '#words/authoring';
import type { OwnItem, OwnSet } from '../../../../teach/set.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { Title } from '../../../kit/Title.tsx';
import styles from './Edit.module.css';

interface Props {
  set: OwnSet;
  /** Left out, it is not in the set yet. */
  item: OwnItem | undefined;
  /** The way out. */
  href: string;
  /** Leaving drops what is on the board, and says so. */
  cancel?: string;
}

export function EditorHead({ set: { items }, item, href, cancel }: Props) {
  const number = items.findIndex(({ id }) => id === item?.id) + 1;
  const count = items.length;
  return (
    <div className={styles.head}>
      <Title>
        {item ? say('exercise-number', { number, count }) : say('new-exercise')}
      </Title>
      <LinkButton
        href={href}
        {...(!cancel && { look: 'primary', icon: Check })}
      >
        {cancel ?? say('done')}
      </LinkButton>
    </div>
  );
}
