import { Check, Trash2 } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import say from '#words/set-work';
import type { Listed } from '../../../club/homework/homework.ts';
import { tellSubject } from '../../../club/homework/tell-homework.ts';
import type { Named } from '../../../club/views.ts';
import { ConfirmButton } from '../../club/Confirm.tsx';
import { Trouble, useRequest } from '../../club/Request.tsx';
import { call } from '../../host/club.ts';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import styles from './Homework.module.css';
import {
  CountingField,
  canStartAfresh,
  type Terms,
  WhenFields,
  WhoFields,
} from './TermsFields.tsx';

interface Props {
  work: Listed;
  pupils: readonly Named[];
  today: string;
  refresh(): Promise<void>;
  onClose(): void;
}

const termsOf = ({ pupilIds, due, countsFrom }: Listed): Terms => ({
  pupilIds: pupilIds && [...pupilIds],
  due,
  countsEarlier: countsFrom === 0,
});

/** Only these are sent, so that a colleague's change to the rest stands. */
const changesFrom = (first: Terms, terms: Terms): Partial<Terms> =>
  Object.fromEntries(
    Object.entries(terms).filter(
      ([key, it]) => it !== first[key as keyof Terms],
    ),
  );

export function ChangeWork({ work, pupils, today, refresh, onClose }: Props) {
  const { id: homeworkId, material } = work;
  const [first] = useState(() => termsOf(work));
  const [terms, onChange] = useState(first);
  const { isBusy, trouble, run } = useRequest();
  const title = tellSubject(material);

  const submit = (close: () => void) => (event: FormEvent) => {
    event.preventDefault();
    const asked = { homeworkId, ...changesFrom(first, terms) };
    void run(() => call('changeHomework', asked).then(refresh).then(close));
  };

  return (
    <Dialog title={title} className={styles.dialog} onClose={onClose}>
      {(close) => (
        <form className={styles.form} onSubmit={submit(close)}>
          <WhoFields {...{ terms, onChange, pupils }} />
          <WhenFields {...{ terms, onChange, today }} />
          {canStartAfresh(material) && (
            <CountingField {...{ terms, onChange }} />
          )}
          <div className={styles.send}>
            <Trouble>{trouble}</Trouble>
            <ButtonRow>
              <Button
                type="submit"
                look="primary"
                icon={Check}
                disabled={isBusy}
              >
                {say('save')}
              </Button>
              <ConfirmButton
                label={say('take-off')}
                icon={Trash2}
                {...say('taking-off', { title })}
                work={() =>
                  call('removeHomework', { homeworkId }).then(refresh)
                }
              />
            </ButtonRow>
          </div>
        </form>
      )}
    </Dialog>
  );
}
