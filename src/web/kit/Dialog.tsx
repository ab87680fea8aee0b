import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import common from '#words/common';
import { IconButton } from './Button.tsx';
import styles from './Dialog.module.css';

interface Props {
  title: string;
  /** Gives it its size. Left out, that of a short question. */
  className?: string | undefined;
  onClose(): void;
  /** Closing a dialog, unlike removing it, gives the focus back. */
  children(close: () => void): ReactNode;
}

/** Opens over the page as soon as it is drawn. */
export function Dialog({ title, className, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = () => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className={`${styles.dialog} ${className ?? styles.question}`}
      aria-labelledby={heading}
      // A promotion picker inside is a dialog too.
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label={common('close')} onClick={close} />
      </header>
      {children(close)}
    </dialog>
  );
}
