import type { Ruling } from 'adoube/rules';
import { type ReactNode, useEffect, useRef } from 'react';
import say from '#words/kit';
import type { Words } from '../../coach/finding.ts';
import { ButtonRow } from './Button.tsx';
import styles from './Card.module.css';
import { ReadAloud } from './ReadAloud.tsx';
import { RuleLink } from './RuleLink.tsx';
import { SquareNames } from './SquareNames.tsx';
import { CARD_WORDS } from './Title.tsx';
import type { Tone } from './tone.ts';

interface Props {
  words: Words;
  tone?: Tone;
  /** Further things to say, each as a short paragraph. */
  asides?: readonly Words[];
  /** Links to the rule that it rests on. */
  ruling?: Ruling | undefined;
  /** More, for those who cannot see the board. */
  spoken?: string | undefined;
  /** Changes when the same words should be announced again. */
  edition?: number;
  /** Changes when the card asks something that eye and keyboard should meet. */
  question?: string | undefined;
  /** Its buttons. */
  children?: ReactNode;
}

const sentencesOf = ({ headline, text, details = [] }: Words) =>
  [`${headline}.`, text, ...details].join(' ');

function Details({ details = [] }: Pick<Words, 'details'>) {
  if (details.length === 0) return null;
  return (
    <ul>
      {details.map((detail) => (
        <li key={detail}>
          <SquareNames text={detail} />
        </li>
      ))}
    </ul>
  );
}

/** The one place where Adoube speaks. */
export function Card(props: Props) {
  const { words, tone, asides = [], ruling, spoken, edition, question } = props;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!question) return;
    card.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [question]);
  // The button that had the focus may just have gone.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    card.current?.focus({ preventScroll: true });
  });

  return (
    <section
      ref={card}
      className={styles.card}
      data-tone={tone}
      aria-label={say('card')}
      aria-describedby={CARD_WORDS}
      tabIndex={-1}
    >
      <div className={styles.voice}>
        <ReadAloud text={[words, ...asides].map(sentencesOf).join(' ')} />
      </div>
      <div role="status" id={CARD_WORDS}>
        <div key={edition} className={styles.words}>
          <h2>{words.headline}</h2>
          <p>
            <SquareNames text={words.text} />
          </p>
          <Details details={words.details} />
          {asides.map((aside) => (
            <p key={aside.headline} className={styles.aside}>
              <strong>{aside.headline}</strong>{' '}
              <SquareNames
                text={[aside.text, ...(aside.details ?? [])].join(' ')}
              />
            </p>
          ))}
          {spoken && <p className="visually-hidden">{spoken}</p>}
          {ruling && <RuleLink ruling={ruling} />}
        </div>
      </div>
      <ButtonRow>{props.children}</ButtonRow>
    </section>
  );
}
