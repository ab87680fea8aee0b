import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/set-sources';
import { titleOfSet } from '../../../../teach/tell.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { ownSetPath } from '../../../routes.ts';
import type { SetTrouble, StoredSet } from '../../../storage/sets.ts';
import { TroubleNote } from '../../../teach/TroubleNote.tsx';
import styles from './Sources.module.css';

interface Props {
  title: string;
  set: StoredSet;
  trouble?: SetTrouble | undefined;
  children: ReactNode;
}

/** A page that adds to a set. The way back stays in view at its foot. */
export function AddingSheet({ title, set, trouble, children }: Props) {
  const held = { title: titleOfSet(set), count: set.items.length };
  return (
    <div className={styles.page}>
      <Sheet title={title} isWide>
        {children}
        <div className={styles.bar}>
          <TroubleNote trouble={trouble} />
          <p role="status">{say('in-set', held)}</p>
          <LinkButton href={ownSetPath(set.id)} look="primary" icon={Check}>
            {say('back-to-set')}
          </LinkButton>
        </div>
      </Sheet>
    </div>
  );
}
