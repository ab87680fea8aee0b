import type { ReactNode } from 'react';
import { sentences } from '../../../../words/sentences.ts';
import { ButtonRow } from '../../../kit/Button.tsx';
import { ReadAloud } from '../../../kit/ReadAloud.tsx';
import { SquareNames } from '../../../kit/SquareNames.tsx';
import type { Tone } from '../../../kit/tone.ts';
import styles from './Poll.module.css';

interface Props {
  board: ReactNode;
  tone?: Tone | undefined;
  headline: string;
  text: string;
  /** A last line, which stands out. */
  note?: string | undefined;
  spoken?: string | undefined;
  children?: ReactNode;
}

/** `BoardLayout` and `Card` steer the page's room and focus, so a dialog cannot use them. */
export function Layout({ board, tone, headline, text, note, ...rest }: Props) {
  return (
    <>
      <div className={styles.board}>{board}</div>
      <div className={styles.side}>
        <div className={styles.card} data-tone={tone}>
          <div role="status">
            {headline && <h3>{headline}</h3>}
            {text && (
              <p>
                <SquareNames text={text} />
              </p>
            )}
            {note && <strong>{note}</strong>}
            {rest.spoken && <p className="visually-hidden">{rest.spoken}</p>}
          </div>
          <ReadAloud text={sentences(headline, text, note)} />
        </div>
        <ButtonRow>{rest.children}</ButtonRow>
      </div>
    </>
  );
}
