import { type ReactNode, useId } from 'react';
import { ButtonRow } from './Button.tsx';
import styles from './Empty.module.css';
import { Title } from './Title.tsx';

interface Props {
  /** An icon, a face or a small board. */
  picture: ReactNode;
  title: string;
  text?: ReactNode;
  /** Between the words and the buttons. */
  detail?: ReactNode;
  /** It is all that the page holds, and its title is the page's. */
  isPage?: boolean;
  /** Its buttons. */
  children?: ReactNode;
}

/** A place with nothing in it, and what to do about that. */
export function Empty(props: Props) {
  const { picture, title, text, detail, isPage, children } = props;
  const heading = useId();
  return (
    <section
      className={styles.empty}
      data-page={isPage}
      aria-labelledby={isPage ? undefined : heading}
    >
      <div className={styles.picture}>{picture}</div>
      {isPage ? <Title>{title}</Title> : <h2 id={heading}>{title}</h2>}
      {text && <p>{text}</p>}
      {detail}
      <ButtonRow>{children}</ButtonRow>
    </section>
  );
}
