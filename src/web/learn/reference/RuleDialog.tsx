import type { Ruling } from 'adoube/rules';
import { useEffect, useEffectEvent, useId, useRef } from 'react';
import { ruleBehind } from '../../../course/reference/reference.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './RuleView.module.css';
import { RuleView } from './RuleView.tsx';

export default function RuleDialog(props: { ruling: Ruling; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const rule = ruleBehind(props.ruling);
  useEffect(() => dialog.current?.showModal(), []);

  // Following a link or going back leaves the page that the rule was for.
  const close = useEffectEvent(props.onClose);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['popstate', 'pushState']) {
      addEventListener(type, () => close(), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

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
