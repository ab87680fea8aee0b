import type { Ruling } from 'adoube/rules';
import { type ReactNode, useEffect, useRef } from 'react';
import say from '#words/kit';
import type { Words } from '../../coach/finding.ts';
import { shortOf } from '../../coach/short-words.ts';
import { sentences } from '../../words/sentences.ts';
import { useIsYoung } from '../storage/use-settings.ts';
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
  /** Who is speaking. It stands beside the words, where there is room. */
  face?: ReactNode;
  /** Its `CardVoice` is somewhere else on the screen. */
  isSilent?: boolean;
  /** Its buttons, which stand under it. */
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

function InFull({ words, asides = [] }: Props) {
  return (
    <>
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
    </>
  );
}

const textOf = ({ words, asides = [] }: Props) =>
  [words, ...asides].map(sentencesOf).join(' ');

const isLong = (card: Props) => textOf(card).length > (card.ruling ? 100 : 130);

/** The button that reads a card aloud, and then the answers to choose from. */
export function CardVoice(card: Props & { answers?: string | undefined }) {
  const text = useIsYoung() ? shortOf(card.words, card.asides) : textOf(card);
  return (
    <ReadAloud text={sentences(text, card.answers)} edition={card.edition} />
  );
}

/** The one place where Adoube speaks. */
export function Card(props: Props) {
  const { words, tone, asides = [], ruling, spoken, edition, question } = props;
  const isYoung = useIsYoung();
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
      data-tone={isYoung && tone === 'refusal' ? 'caution' : tone}
      data-long={(!isYoung && isLong(props)) || undefined}
      data-young={isYoung || undefined}
      aria-label={say('card')}
      aria-describedby={CARD_WORDS}
      tabIndex={-1}
    >
      <div className={styles.speech}>
        {props.face && <div className={styles.face}>{props.face}</div>}
        <div className={styles.bubble}>
          {!props.isSilent && (
            <div className={styles.voice}>
              <CardVoice {...props} />
            </div>
          )}
          <div role="status" id={CARD_WORDS}>
            <div key={edition} className={styles.words}>
              {isYoung ? (
                <h2>{shortOf(words, asides)}</h2>
              ) : (
                <InFull {...{ words, asides }} />
              )}
              {spoken && <p className="visually-hidden">{spoken}</p>}
              {ruling && <RuleLink ruling={ruling} />}
            </div>
          </div>
        </div>
      </div>
      <ButtonRow>{props.children}</ButtonRow>
    </section>
  );
}
