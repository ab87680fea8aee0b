import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { Button, ButtonRow } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Trouble, useRequest } from './Request.tsx';

interface Question {
  title: string;
  /** The button that goes ahead. */
  action: string;
  icon: LucideIcon;
  work(): Promise<unknown>;
  /** What will happen. */
  warning: string;
}

/** Asks before something that cannot be undone. */
export function Confirm(props: Question & { onClose(): void }) {
  const { title, action, icon, work, warning, onClose } = props;
  const { isBusy, trouble, run } = useRequest();
  return (
    <Dialog title={title} onClose={onClose}>
      {(close) => (
        <>
          <p>{warning}</p>
          <Trouble>{trouble}</Trouble>
          <ButtonRow>
            <Button
              look="danger"
              icon={icon}
              disabled={isBusy}
              onClick={() => run(() => work().then(close))}
            >
              {action}
            </Button>
          </ButtonRow>
        </>
      )}
    </Dialog>
  );
}

export function ConfirmButton({
  label,
  ...question
}: Question & { label: string }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button icon={question.icon} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && <Confirm {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
