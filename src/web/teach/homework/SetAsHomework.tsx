// On a set's own page, where the class is still to be chosen.
import { Users } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/set-work';
import { dayAt, isPast } from '../../../club/homework/due.ts';
import type { Named } from '../../../club/views.ts';
import { Trouble } from '../../club/Request.tsx';
import { useAnswer } from '../../club/use-answer.ts';
import { useSignal } from '../../host/signal.ts';
import { LinkButton } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Menu } from '../../kit/Menu.tsx';
import { CLUB_PATH, classPath } from '../../routes.ts';
import { membership } from '../../storage/membership.ts';
import type { StoredSet } from '../../storage/sets.ts';
import styles from './Homework.module.css';
import { NewVersion } from './NewVersion.tsx';
import { materialOf } from './use-material.ts';
import { WorkForm } from './WorkForm.tsx';

function ForClass({ set, id: classId, name }: Named & { set: StoredSet }) {
  const [, navigate] = useLocation();
  const room = useAnswer('classroom', { classId, latestRounds: 1 });
  const list = useAnswer('classHomework', { classId });
  if (!room.answer || !list.answer)
    return <Trouble>{(room.error ?? list.error)?.message}</Trouble>;
  const before = list.answer.homework;
  const current = before.findLast(
    (it) => it.material.id === set.id && !isPast(it, dayAt(Date.now())),
  );
  const toList = () => navigate(`${classPath(classId)}/assignments`);
  return (
    <WorkForm
      classroom={room.answer}
      before={before}
      material={materialOf(set)}
      onSet={toList}
    >
      <p>{say('for-class', { name })}</p>
      {current && <NewVersion work={current} onDone={toList} />}
    </WorkForm>
  );
}

function Classes({ set }: { set: StoredSet }) {
  const isMember = !!useSignal(membership)?.token;
  const { answer: lobby, error } = useAnswer('lobby', {});
  const [id, setId] = useState<string>();
  if (isMember && !lobby) return <Trouble>{error?.message}</Trouble>;
  const classes = lobby?.teaching ?? [];
  const chosen = classes.find((it) => it.id === id) ?? classes[0];
  if (!chosen)
    return (
      <>
        <p>{say('no-class')}</p>
        <LinkButton href={CLUB_PATH} look="primary" icon={Users}>
          {say('to-the-club')}
        </LinkButton>
      </>
    );
  return (
    <>
      {classes.length > 1 && (
        <div className={styles.part}>
          <Menu
            label={say('class')}
            options={classes.map((it) => [it.id, it.name])}
            value={chosen.id}
            onChange={setId}
          />
        </div>
      )}
      <ForClass key={chosen.id} set={set} {...chosen} />
    </>
  );
}

export default function SetAsHomework(props: {
  set: StoredSet;
  onClose(): void;
}) {
  return (
    <Dialog
      title={say('set-as-homework')}
      className={styles.dialog}
      onClose={props.onClose}
    >
      {() => <Classes set={props.set} />}
    </Dialog>
  );
}
