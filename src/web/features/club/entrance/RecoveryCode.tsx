import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import say from '#words/club';
import { grouped } from '../../../../club/codes.ts';
import { Empty } from '../../../kit/Empty.tsx';
import styles from '../Club.module.css';

export function Code({ code }: { code: string }) {
  return (
    <p className={styles.code} translate="no">
      {grouped(code)}
    </p>
  );
}

export function RecoveryCode(props: {
  title: string;
  code: string;
  /** The way on. */
  children: ReactNode;
}) {
  return (
    <Empty
      picture={<KeyRound />}
      title={props.title}
      text={say('write-down')}
      detail={<Code code={props.code} />}
      isPage
    >
      {props.children}
    </Empty>
  );
}
