import type { ReactNode } from 'react';
import say from '#words/certificate';
import { STAGES, type Stage, stageWords } from '../../course/outline.ts';
import { LADDER, STOCKFISH } from '../../opponents/ladder.ts';
import { tellDate } from '../../words/dates.ts';
import { Badge } from '../kit/art/Badge.tsx';
import { Face } from '../kit/art/Face.tsx';
import styles from './Certificate.module.css';
import { Border, Laurel } from './CertificateFrame.tsx';

const GARDEN = LADDER.filter((it) => it !== STOCKFISH);

/** A name with more letters than this is set smaller. */
const SHORT_NAME = 14;

/** What a certificate is for. */
export interface Award {
  readonly heading?: string;
  readonly kicker: string;
  readonly medal: ReactNode;
  readonly title: string;
  readonly text: string;
  readonly at: number;
}

export function badgeAward(stage: Stage, at: number): Award {
  const { title, badge } = stageWords(stage);
  return {
    kicker: say('stage', { number: STAGES.indexOf(stage) + 1, title }),
    medal: <Badge stage={stage.id} isEarned />,
    title: badge,
    text: say('can', { stage: stage.id }),
    at,
  };
}

/** One page. Without a name, it has a line to write one on. */
export function Certificate(props: {
  award: Award;
  name: string;
  portrait?: ReactNode;
}) {
  const { award, name, portrait } = props;
  return (
    <article className={styles.paper}>
      <Border className={styles.border} />
      <div className={styles.words}>
        <h2 dir="auto">{award.heading ?? say('heading')}</h2>
        <p className={styles.stage}>{award.kicker}</p>
        <div className={styles.medal}>
          <Laurel className={styles.laurel} />
          {award.medal}
        </div>
        <h3>{award.title}</h3>
        <p className={styles.awarded}>{say('awarded-to')}</p>
        <p
          className={styles.name}
          data-long={name.length > SHORT_NAME}
          data-blank={!name}
        >
          {portrait}
          <bdi>{name}</bdi>
        </p>
        <p className={styles.can}>{award.text}</p>
        <dl>
          <div>
            <dt>{say('date')}</dt>
            <dd>{tellDate(award.at, 'long')}</dd>
          </div>
          <div>
            <dt>{say('signed')}</dt>
            <dd />
          </div>
        </dl>
        <div className={styles.garden}>
          {GARDEN.map(({ id }, nth) => (
            <Face key={id} opponent={id} mood={nth % 2 ? 'calm' : 'glad'} />
          ))}
        </div>
      </div>
    </article>
  );
}
