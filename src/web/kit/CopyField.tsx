import { Check, Copy } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import say from '#words/kit';
import { Button } from './Button.tsx';
import styles from './ShortField.module.css';

export function CopyField({ label, text }: { label: string; text: string }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  // The clipboard API is missing on a page served over plain HTTP.
  function copy(): void {
    input.current?.select();
    if (document.execCommand('copy')) setCopied(text);
  }

  return (
    <div className={styles.labelled}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.field}>
        <input id={id} ref={input} readOnly value={text} />
        <Button
          icon={copied === text ? Check : Copy}
          aria-describedby={id}
          aria-live="polite"
          onClick={copy}
        >
          {copied === text ? say('copied') : say('copy')}
        </Button>
      </div>
    </div>
  );
}
