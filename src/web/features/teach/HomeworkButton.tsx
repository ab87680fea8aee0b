import { Send } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import say from '#words/set-work';
import { Button } from '../../kit/Button.tsx';
import type { StoredSet } from '../../storage/sets.ts';

/** It brings the club with it, which the rest of these pages do without. */
const SetAsHomework = lazy(
  () => import('../../teach/homework/SetAsHomework.tsx'),
);

export function HomeworkButton({ set }: { set: StoredSet }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Send} onClick={() => setOpen(true)}>
        {say('set-as-homework')}
      </Button>
      <Suspense>
        {isOpen && <SetAsHomework set={set} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
