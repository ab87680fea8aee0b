import { useEffect, useRef } from 'react';
import say from '#words/sets';
import type { SetTrouble } from '../storage/sets.ts';
import styles from './Sets.module.css';

export const tellSetTrouble = (trouble: SetTrouble): string =>
  say.about(trouble);

/** Why a change to a set was not made. It brings itself into view. */
export function TroubleNote({ trouble }: { trouble: SetTrouble | undefined }) {
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (trouble) note.current?.scrollIntoView({ block: 'nearest' });
  }, [trouble]);
  if (!trouble) return null;
  return (
    <p ref={note} role="alert" className={styles.trouble}>
      {tellSetTrouble(trouble)}
    </p>
  );
}
