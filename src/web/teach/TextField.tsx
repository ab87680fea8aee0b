import { useEffect, useId, useLayoutEffect, useRef } from 'react';
import say from '#words/sets';
import { Note } from '../kit/Note.tsx';
import styles from './Sets.module.css';

interface Props {
  label: string;
  example?: string | undefined;
  /** In letters. It is said once the text comes near it. */
  most: number;
  /** It takes several lines, and grows with them. */
  isLong?: boolean;
  /** It takes the focus, once its dialog has opened. */
  isEager?: boolean | undefined;
  value: string;
  onChange(value: string): void;
}

const NEARLY = 0.9;

export function TextField(props: Props) {
  const { label, example, most, isLong, isEager, value, onChange } = props;
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useEffect(() => {
    if (isEager) queueMicrotask(() => field.current?.select());
  }, [isEager]);
  useLayoutEffect(() => {
    const box = field.current;
    if (!box || !isLong) return;
    box.style.height = '';
    if (value) box.style.height = `${box.scrollHeight + 2}px`;
  }, [isLong, value]);

  const Field = isLong ? 'textarea' : 'input';
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <Field
        {...{ id, value }}
        {...(isLong && { rows: 1 })}
        ref={field}
        dir="auto"
        placeholder={example}
        maxLength={most}
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
      />
      {value.length >= most * NEARLY && (
        <Note role="status">
          {say('letters', { count: value.length, most })}
        </Note>
      )}
    </div>
  );
}
