import { RefreshCw } from 'lucide-react';
import { useMemo } from 'react';
import say from '#words/set-work';
import type { Listed } from '../../../club/homework/homework.ts';
import { editionOf } from '../../../teach/edition.ts';
import { ownSetSchema } from '../../../teach/schema.ts';
import { Trouble, useRequest } from '../../club/Request.tsx';
import { call } from '../../host/club.ts';
import { Button } from '../../kit/Button.tsx';
import { useSet } from '../../storage/sets.ts';
import styles from './Homework.module.css';

interface Props {
  work: Listed;
  onDone(): Promise<void> | void;
}

/** Shown if the teacher's own set is no longer the copy that pupils have. */
export function NewVersion({
  work: { id: homeworkId, material },
  onDone,
}: Props) {
  const { isBusy, trouble, run } = useRequest();
  const own = useSet(material.id);
  const latest = useMemo(() => {
    // As the club would keep it.
    const set = ownSetSchema.safeParse(own).data;
    return set && { set, edition: editionOf(set) };
  }, [own]);
  if (!latest || material.kind !== 'set') return null;
  if (latest.edition === material.edition) return null;
  const update = () =>
    call('changeHomework', { homeworkId, set: latest.set }).then(onDone);
  return (
    <div className={styles.changed}>
      <p>{say('set-changed')}</p>
      <Button icon={RefreshCw} disabled={isBusy} onClick={() => run(update)}>
        {say('update')}
      </Button>
      <Trouble>{trouble}</Trouble>
    </div>
  );
}
