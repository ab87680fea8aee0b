import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import common from '#words/common';
import say from '#words/teach';
import { Button, ButtonRow } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { TEACH_PATH } from '../../routes.ts';
import { deleteSet, type SetTrouble } from '../../storage/sets.ts';
import { TroubleNote } from '../../teach/TroubleNote.tsx';

export function DeleteButton(props: {
  id: string;
  title: string;
  text: string;
}) {
  const [, navigate] = useLocation();
  const [isAsking, setAsking] = useState(false);
  const [trouble, setTrouble] = useState<SetTrouble>();

  async function remove(): Promise<void> {
    const trouble = await deleteSet(props.id);
    setTrouble(trouble);
    if (!trouble) navigate(TEACH_PATH, { replace: true });
  }

  return (
    <>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {say('delete')}
      </Button>
      {isAsking && (
        <Dialog title={props.title} onClose={() => setAsking(false)}>
          {(close) => (
            <>
              <p>{props.text}</p>
              <TroubleNote trouble={trouble} />
              <ButtonRow>
                <Button onClick={close}>{common('cancel')}</Button>
                <Button look="danger" icon={Trash2} onClick={remove}>
                  {say('delete-for-good')}
                </Button>
              </ButtonRow>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
