import type { ReactNode } from 'react';
import { Trouble } from '../club/Request.tsx';
import { ButtonRow } from '../kit/Button.tsx';
import styles from './NextStep.module.css';

/** Stays in view under a long list, and moves no row when it changes. */
export function NextStep(props: {
  status?: string | undefined;
  trouble?: string;
  children: ReactNode;
}) {
  return (
    <div className={styles.next} data-refused={!!props.trouble}>
      <Trouble>{props.trouble}</Trouble>
      <p role="status">{props.status}</p>
      <ButtonRow>{props.children}</ButtonRow>
    </div>
  );
}
