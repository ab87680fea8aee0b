import { Check, Pencil } from 'lucide-react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import say from '#words/learn';
import { useSignal } from '../../host/signal.ts';
import { PicturePicker } from '../../kit/art/PicturePicker.tsx';
import { Portrait } from '../../kit/art/Portrait.tsx';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { profile } from '../../storage/profile.ts';
import styles from './PickPicture.module.css';

/** The learner's picture, one em square, as a button that offers the others. */
export function PickPicture() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.pick}
        aria-label={say('change-picture')}
        title={say('change-picture')}
        onClick={() => setOpen(true)}
      >
        <Portrait learner={useSignal(profile)} />
        <Pencil />
      </button>
      {isOpen &&
        createPortal(
          <Dialog title={say('your-picture')} onClose={() => setOpen(false)}>
            {(close) => (
              <div className={styles.choices}>
                <PicturePicker />
                <Button look="primary" icon={Check} onClick={close}>
                  {say('that-is-me')}
                </Button>
              </div>
            )}
          </Dialog>,
          document.body,
        )}
    </>
  );
}
