// What of the member's the club does not have, and why.
import { useCallback } from 'react';
import { Link } from 'wouter';
import say from '#words/sync';
import { read } from '../../records/kinds.ts';
import { sentences } from '../../words/sentences.ts';
import { titleOf } from '../game/wording.ts';
import { useSignal } from '../host/signal.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { analysisOf, ownSetPath } from '../routes.ts';
import { storedAt } from '../storage/database.ts';
import type { Staying } from '../storage/sync/send.ts';
import { syncTrouble, tooLong } from '../storage/sync.ts';
import { Trouble } from './Request.tsx';
import styles from './Sync.module.css';

async function titleAt({ name, id }: Staying) {
  if (name === 'sets') return read(name, await storedAt(name, id))?.title;
  const tree = read('trees', await storedAt('trees', id));
  return tree && titleOf(tree.heading);
}

function Named({ it }: { it: Staying }) {
  const title = useLoaded(useCallback(() => titleAt(it), [it]));
  const { name: kind, id } = it;
  return (
    <Link href={kind === 'sets' ? ownSetPath(id) : analysisOf(id)}>
      {title ? say('staying-named', { kind, title }) : say('staying', { kind })}
    </Link>
  );
}

export function SyncTrouble() {
  const { unsent, unfetched } = useSignal(syncTrouble);
  const staying = useSignal(tooLong);
  const trouble = unsent
    ? sentences(say('unsent'), unsent)
    : unfetched && sentences(say('unfetched'), unfetched);
  return (
    <>
      <Trouble>{trouble}</Trouble>
      {staying.length > 0 && (
        <div className={styles.staying}>
          <p>{say('too-long', { count: staying.length })}</p>
          <ul>
            {staying.map((it) => (
              <li key={`${it.name} ${it.id}`}>
                <Named it={it} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
