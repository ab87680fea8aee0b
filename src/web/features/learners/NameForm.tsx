import { Check } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import say from '#words/learners';
import { LONGEST_NAME } from '../../../learner/learner.ts';
import { faultInName, tidyName } from '../../../text/names.ts';
import { Button } from '../../kit/Button.tsx';
import { rename } from '../../storage/profile.ts';
import styles from './Learners.module.css';

export function NameField(props: {
  label: string;
  value: string;
  onChange(text: string): void;
}) {
  return (
    <label className={styles.field}>
      {props.label}
      <input
        value={props.value}
        dir="auto"
        maxLength={LONGEST_NAME}
        autoComplete="off"
        onChange={({ target }) => props.onChange(target.value)}
      />
    </label>
  );
}

/** Renames the current learner. */
export function NameForm(props: {
  name: string | undefined;
  taken: readonly string[];
}) {
  const [text, setText] = useState(props.name ?? '');
  const [status, setStatus] = useState('');

  function submit(event: FormEvent): void {
    event.preventDefault();
    const name = tidyName(text);
    const fault = faultInName(name, props.taken);
    if (!fault) rename(name);
    setStatus(fault ? say(fault) : say('hello', { name }));
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <NameField
        label={say('your-name')}
        value={text}
        onChange={(typed) => {
          setText(typed);
          setStatus('');
        }}
      />
      <Button type="submit" icon={Check}>
        {say('save')}
      </Button>
      <p role="status">{status}</p>
    </form>
  );
}
