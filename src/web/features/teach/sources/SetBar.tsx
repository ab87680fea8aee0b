import { Check } from 'lucide-react';
import say from '#words/set-sources';
import { titleOfSet } from '../../../../teach/tell.ts';
import { Trouble } from '../../../club/Request.tsx';
import { LinkButton } from '../../../kit/Button.tsx';
import { ownSetPath } from '../../../routes.ts';
import type { StoredSet } from '../../../storage/sets.ts';
import styles from './Sources.module.css';

/** It stays in view, at the foot of the window. */
export function SetBar({
  set,
  trouble,
}: {
  set: StoredSet;
  trouble?: string | undefined;
}) {
  return (
    <div className={styles.bar}>
      <Trouble>{trouble}</Trouble>
      <p role="status">
        {say('in-set', { title: titleOfSet(set), count: set.items.length })}
      </p>
      <LinkButton href={ownSetPath(set.id)} look="primary" icon={Check}>
        {say('back-to-set')}
      </LinkButton>
    </div>
  );
}
