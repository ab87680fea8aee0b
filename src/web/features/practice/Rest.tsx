import type { ReactNode } from 'react';
import type { Words } from '../../../coach/finding.ts';
import { Confetti } from '../../kit/art/Confetti.tsx';
import { Pip } from '../../kit/art/Face.tsx';
import { Card } from '../../kit/Card.tsx';
import styles from './Rest.module.css';

interface Props {
  words: Words;
  /** Some work has just been finished. */
  isEarned: boolean;
  children: ReactNode;
}

/** Where there are no more positions to try. */
export function Rest({ words, isEarned, children }: Props) {
  return (
    <>
      <div className={styles.picture}>
        {isEarned && <Confetti />}
        <Pip mood={isEarned ? 'glad' : 'calm'} />
      </div>
      <Card words={words} tone={isEarned ? 'good' : undefined} question="end">
        {children}
      </Card>
    </>
  );
}
