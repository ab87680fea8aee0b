import { Check } from 'lucide-react';
import { type FormEvent, useRef, useState } from 'react';
import say from '#words/learners';
import { nameOfLearner } from '../../../learner/learner.ts';
import { openPictures, rarestPicture } from '../../../learner/picture.ts';
import type { Profile } from '../../../records/kinds.ts';
import { faultInName, tidyName } from '../../../text/names.ts';
import { PictureChoices } from '../../kit/art/PicturePicker.tsx';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { addLearner } from '../../storage/learners.ts';
import { switchTo } from '../../storage/profile.ts';
import styles from './Learners.module.css';
import { NameField } from './NameForm.tsx';

/** A picture is enough: a name can come later. */
export function Newcomer(props: {
  others: readonly Profile[];
  onClose(): void;
}) {
  const { others, onClose } = props;
  const [picture, setPicture] = useState(rarestPicture(others));
  const [text, setText] = useState('');
  const [status, setStatus] = useState('');
  // The form stays until the page has reloaded, and may be sent again.
  const isSent = useRef(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isSent.current) return;
    const name = tidyName(text);
    const fault = text.trim() && faultInName(name, others.map(nameOfLearner));
    setStatus(fault ? say(fault) : '');
    if (fault) return;
    isSent.current = true;
    addLearner(name, picture).then(switchTo, () => {
      isSent.current = false;
      setStatus(say('not-added'));
    });
  }

  return (
    <Dialog
      title={say('someone-new')}
      className={styles.newcomer}
      onClose={onClose}
    >
      {() => (
        <>
          <PictureChoices
            value={picture}
            open={openPictures(others)}
            onChange={setPicture}
          />
          <form className={styles.form} onSubmit={submit}>
            <NameField
              label={say('their-name')}
              value={text}
              onChange={setText}
            />
            <Button type="submit" look="primary" icon={Check}>
              {say('add')}
            </Button>
            <p role="status">{status}</p>
          </form>
        </>
      )}
    </Dialog>
  );
}
