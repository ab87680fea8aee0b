import { type ReactNode, useId } from 'react';
import styles from './Banner.module.css';
import { ButtonRow } from './Button.tsx';

interface Props {
  /** A small board, a face or a badge. */
  picture?: ReactNode;
  /** Above the title: where this belongs. */
  kicker?: string | undefined;
  title: string;
  text?: string | undefined;
  /** Its buttons. */
  children?: ReactNode;
}

/** The one thing on a page that is to be done next. */
export function Banner({ picture, kicker, title, text, children }: Props) {
  const heading = useId();
  return (
    <section
      className={styles.banner}
      data-ground="forest"
      data-bare={!children || undefined}
      aria-labelledby={heading}
    >
      {picture && <div className={styles.picture}>{picture}</div>}
      <div className={styles.words}>
        {kicker && <p className={styles.kicker}>{kicker}</p>}
        <h2 id={heading}>{title}</h2>
        {text && <p>{text}</p>}
      </div>
      <ButtonRow>{children}</ButtonRow>
    </section>
  );
}
