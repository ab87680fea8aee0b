import type { Ruling } from 'adoube/rules';
import { useEffect, useId, useRef } from 'react';
import { ruleBehind } from '../../../course/reference/reference.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './RuleView.module.css';
import { RuleView } from './RuleView.tsx';

export default function RuleDialog(props: { ruling: Ruling; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const rule = ruleBehind(props.ruling);
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={heading}
      // The promotion picker inside is a dialog too.
      onClose={({ target }) => target === dialog.current && props.onClose()}
    >
      <header>
        <h2 id={heading}>{rule?.title ?? `Article ${props.ruling.article}`}</h2>
        <Button onClick={() => dialog.current?.close()}>Close</Button>
      </header>
      {rule && <RuleView rule={rule} />}
    </dialog>
  );
}
