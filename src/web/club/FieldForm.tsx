import type { LucideIcon } from 'lucide-react';
import { type FormEvent, useId, useState } from 'react';
import { Button } from '../kit/Button.tsx';
import row from '../kit/ShortField.module.css';
import { Trouble, useRequest } from './Request.tsx';

interface Props {
  label: string;
  action: string;
  icon: LucideIcon;
  initial?: string | undefined;
  maxLength?: number;
  /** No keyboard may correct it. */
  isCode?: boolean;
  isPrimary?: boolean;
  /** If it rejects, its message is shown. */
  onSubmit(text: string): Promise<unknown>;
}

/** One field, and the button that sends it to the club. */
export function FieldForm(props: Props) {
  const { label, action, initial = '', maxLength = 64, isCode } = props;
  const id = useId();
  const [text, setText] = useState(initial);
  const { run, trouble, isBusy } = useRequest();

  function submit(event: FormEvent): void {
    event.preventDefault();
    void run(() => props.onSubmit(text));
  }

  return (
    <form className={row.labelled} onSubmit={submit}>
      <label htmlFor={id}>{label}</label>
      <div className={row.field}>
        <input
          {...{ id, maxLength }}
          required
          value={text}
          onChange={({ target }) => setText(target.value)}
          autoCapitalize={isCode ? 'characters' : 'words'}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
        />
        <Button
          type="submit"
          icon={props.icon}
          disabled={isBusy}
          look={props.isPrimary ? 'primary' : undefined}
        >
          {action}
        </Button>
      </div>
      <Trouble>{trouble}</Trouble>
    </form>
  );
}
