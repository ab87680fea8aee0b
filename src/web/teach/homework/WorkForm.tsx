// Setting a class some material, whichever page it was chosen on.
import { Send } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import say from '#words/set-work';
import { dayAt } from '../../../club/homework/due.ts';
import {
  exercisesIn,
  type Listed,
  type Material,
} from '../../../club/homework/homework.ts';
import { tellDay } from '../../../club/homework/tell-homework.ts';
import type { Classroom } from '../../../club/views.ts';
import { Trouble, useRequest } from '../../club/Request.tsx';
import { call } from '../../host/club.ts';
import { Button } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import { randomId } from '../../storage/database.ts';
import { Glimpse } from './Glimpse.tsx';
import styles from './Homework.module.css';
import {
  CountingField,
  canStartAfresh,
  usualTerms,
  WhenFields,
  WhoFields,
} from './TermsFields.tsx';

interface Props {
  classroom: Classroom;
  /** What the class has been set so far. */
  before: readonly Listed[];
  /** Nothing, until there is something to set. */
  material: Material | undefined;
  onSet(): Promise<void> | void;
  /** The fields that choose the material. */
  children?: ReactNode;
}

export function WorkForm(props: Props) {
  const { classroom, before, material, onSet, children } = props;
  const today = dayAt(Date.now());
  const [homeworkId] = useState(randomId);
  const [terms, onChange] = useState(() => usualTerms(today));
  const { isBusy, trouble, run } = useRequest();
  const isReady = material && exercisesIn(material).length > 0;
  const mayBeAfresh = !material || canStartAfresh(material);
  const last = before.findLast(
    ({ material: it }) => it.kind === material?.kind && it.id === material.id,
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isReady) return;
    void run(async () => {
      await call('setHomework', {
        classId: classroom.id,
        homeworkId,
        ...terms,
        material:
          material.kind === 'set' ? material : { ...material, kind: 'lesson' },
        countsEarlier: terms.countsEarlier || !mayBeAfresh,
      });
      await onSet();
    });
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <div className={styles.part}>
        {children}
        {material && <Glimpse material={material} />}
        {last && (
          <Note>
            {say('set-before', { day: tellDay(dayAt(last.setAt), today) })}
          </Note>
        )}
      </div>
      <WhoFields {...{ terms, onChange }} pupils={classroom.pupils} />
      <WhenFields {...{ terms, onChange, today }} />
      {mayBeAfresh && <CountingField {...{ terms, onChange }} />}
      <div className={styles.send}>
        <Trouble>{trouble}</Trouble>
        <Button
          type="submit"
          look="primary"
          icon={Send}
          disabled={isBusy || !isReady}
        >
          {say('set-it')}
        </Button>
      </div>
    </form>
  );
}
