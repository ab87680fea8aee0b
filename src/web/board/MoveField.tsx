import { type FormEvent, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import styles from './MoveField.module.css';

interface Props {
  /** Returns whether the move was taken. If not, the text stays to be mended. */
  onMove(text: string): boolean;
}

export function MoveField({ onMove }: Props) {
  const [text, setText] = useState('');

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!text.trim()) return;
    if (onMove(text)) setText('');
    else event.currentTarget.querySelector('input')?.select();
  }

  return (
    <form className={styles.field} onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder="Type a move, like e2e4"
        value={text}
        onChange={({ target }) => setText(target.value)}
        maxLength={24}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
      />
      <Button type="submit">Move</Button>
    </form>
  );
}
