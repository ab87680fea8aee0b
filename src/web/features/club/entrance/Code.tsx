import { grouped } from '../../../../club/codes.ts';
import styles from '../Club.module.css';

export function Code({ code }: { code: string }) {
  return (
    <p className={styles.code} translate="no">
      {grouped(code)}
    </p>
  );
}
