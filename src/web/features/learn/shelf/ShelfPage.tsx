import { Printer, Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import say from '#words/shelf';
import { STAGES, type Stage, stageWords } from '../../../../course/outline.ts';
import { nameOfLearner } from '../../../../learner/learner.ts';
import { isDone, type Progress } from '../../../../learner/progress.ts';
import { starsIn, wayToBadge } from '../../../../learner/rewards.ts';
import { useSignal } from '../../../host/signal.ts';
import { Badge } from '../../../kit/art/Badge.tsx';
import { Star } from '../../../kit/art/Stars.tsx';
import { ButtonRow, LinkButton } from '../../../kit/Button.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { certificatePath, lessonPath, MAP_PATH } from '../../../routes.ts';
import { profile } from '../../../storage/profile.ts';
import { useProgress } from '../../../storage/progress.ts';
import { PickPicture } from '../PickPicture.tsx';
import { Jar, Plant } from './Ornaments.tsx';
import styles from './Shelf.module.css';

function Ornament(props: { picture: ReactNode; children: ReactNode }) {
  return (
    <li className={styles.place}>
      <span className={styles.thing}>{props.picture}</span>
      <b>{props.children}</b>
    </li>
  );
}

function Place({ stage, progress }: { stage: Stage; progress: Progress }) {
  const isEarned = isDone(progress, stage.test.id);
  const count = starsIn(progress, stage);
  const href = isEarned
    ? certificatePath(stage.id)
    : lessonPath(wayToBadge(progress, stage).id);
  return (
    <li>
      <Link href={href} className={styles.place} data-earned={isEarned}>
        <span className={styles.thing}>
          <Badge stage={stage.id} isEarned={isEarned} />
        </span>
        <b>{stageWords(stage).badge}</b>
        {count > 0 && (
          <small>
            <Star />
            {say('stars', { count })}
          </small>
        )}
        {isEarned ? (
          <small>
            <Printer />
            {say('certificate')}
          </small>
        ) : (
          <span className="visually-hidden">{say('not-won')}</span>
        )}
      </Link>
    </li>
  );
}

export default function ShelfPage() {
  const progress = useProgress();
  const learner = useSignal(profile);
  const stars = STAGES.reduce((all, it) => all + starsIn(progress, it), 0);
  const badges = STAGES.filter((it) => isDone(progress, it.test.id)).length;
  return (
    <Sheet title={say('title')} isWide>
      <p>{say('about', { count: badges })}</p>
      <div className={styles.cabinet}>
        <ul className={styles.top}>
          <Ornament picture={<PickPicture />}>
            <bdi>{nameOfLearner(learner)}</bdi>
          </Ornament>
          <Ornament picture={<Jar stars={stars} />}>
            {say('stars', { count: stars })}
          </Ornament>
          <Ornament picture={<Plant badges={badges} />}>
            {say('badges', { count: badges })}
          </Ornament>
        </ul>
        <ol className={styles.badges}>
          {STAGES.map((stage) => (
            <Place key={stage.id} {...{ stage, progress }} />
          ))}
        </ol>
      </div>
      <ButtonRow>
        <LinkButton href={MAP_PATH} icon={Route}>
          {say('back')}
        </LinkButton>
      </ButtonRow>
    </Sheet>
  );
}
