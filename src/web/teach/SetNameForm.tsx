import type { LucideIcon } from 'lucide-react';
import { type FormEvent, useRef, useState } from 'react';
import say from '#words/sets';
import { SET_LIMITS } from '../../teach/set.ts';
import { tidyName } from '../../text/names.ts';
import { Button } from '../kit/Button.tsx';
import type { SetTrouble } from '../storage/sets.ts';
import styles from './Sets.module.css';
import { TextField } from './TextField.tsx';
import { TroubleNote } from './TroubleNote.tsx';

interface Props {
  label?: string;
  first?: string;
  action: string;
  icon: LucideIcon;
  isEager?: boolean;
  onSubmit(title: string): Promise<SetTrouble | undefined>;
}

export function SetNameForm(props: Props) {
  const { label = say('set-name'), first = '', icon, isEager } = props;
  const [title, setTitle] = useState(first);
  const [trouble, setTrouble] = useState<SetTrouble>();
  const isSent = useRef(false);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSent.current) return;
    isSent.current = true;
    const trouble = await props.onSubmit(tidyName(title) && title.trim());
    isSent.current = !trouble;
    setTrouble(trouble);
  }

  return (
    <form className={styles.stack} onSubmit={submit}>
      <TextField
        {...{ label, isEager }}
        example={say('set-name-like')}
        most={SET_LIMITS.titleLetters}
        value={title}
        onChange={setTitle}
      />
      <TroubleNote trouble={trouble} />
      <Button type="submit" look="primary" icon={icon}>
        {props.action}
      </Button>
    </form>
  );
}
