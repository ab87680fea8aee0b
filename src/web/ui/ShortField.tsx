import { type FormEvent, useState } from 'react';
import { Button } from './Button.tsx';
import styles from './ShortField.module.css';

interface Props {
  label: string;
  placeholder: string;
  /** The button's name. */
  action: string;
  /** Returns whether it was taken. If not, the text stays to be mended. */
  onEnter(text: string): boolean;
}

/** A field for a move or a square, which no keyboard may correct. */
export function ShortField({ label, placeholder, action, onEnter }: Props) {
  const [text, setText] = useState('');

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!text.trim()) return;
    if (onEnter(text)) setText('');
    else event.currentTarget.querySelector('input')?.select();
  }

  return (
    <form className={styles.field} onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setText(target.value)}
        maxLength={24}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
      />
      <Button type="submit">{action}</Button>
    </form>
  );
}
