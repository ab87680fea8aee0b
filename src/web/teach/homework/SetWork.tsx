import { useState } from 'react';
import say from '#words/set-work';
import type { Listed } from '../../../club/homework/homework.ts';
import type { Classroom } from '../../../club/views.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import styles from './Homework.module.css';
import { useMaterial } from './use-material.ts';
import { WhatFields } from './WhatFields.tsx';
import { WorkForm } from './WorkForm.tsx';

interface Props {
  classroom: Classroom;
  homework: readonly Listed[];
  refresh(): Promise<void>;
  onClose(): void;
}

/** On the class's page, where what to set is still to be chosen. */
export default function SetWork({
  classroom,
  homework,
  refresh,
  onClose,
}: Props) {
  // Were it to follow the list, a second press might draw other puzzles.
  const [before] = useState(homework);
  const chosen = useMaterial(before);
  const material = chosen.material === 'failed' ? undefined : chosen.material;
  return (
    <Dialog title={say('set-work')} className={styles.dialog} onClose={onClose}>
      {(close) => (
        <WorkForm
          {...{ classroom, before, material }}
          onSet={() => refresh().then(close)}
        >
          <WhatFields {...chosen} />
        </WorkForm>
      )}
    </Dialog>
  );
}
