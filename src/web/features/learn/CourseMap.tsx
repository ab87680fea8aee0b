import { Compass, Play } from 'lucide-react';
import { useDeferredValue, useEffect, useRef } from 'react';
import say from '#words/learn';
import { STAGES, stageOf } from '../../../course/outline.ts';
import { lessonsToLookAt } from '../../../learner/look-again.ts';
import { stagesBehind } from '../../../learner/met.ts';
import { type Next, whatNext } from '../../../learner/next-step.ts';
import { ofLessons, placedAt } from '../../../learner/progress.ts';
import { linkTo } from '../../exercise/end/link-to.ts';
import { Pip } from '../../kit/art/Face.tsx';
import { Banner } from '../../kit/Banner.tsx';
import { LinkButton } from '../../kit/Button.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { Title } from '../../kit/Title.tsx';
import { NEW_GAME_PATH, PLACEMENT_PATH } from '../../routes.ts';
import { useProgress } from '../../storage/progress.ts';
import { useSettings } from '../../storage/use-settings.ts';
import styles from './CourseMap.module.css';
import { LookAgain } from './LookAgain.tsx';
import { StagePath } from './StagePath.tsx';
import { useGarden } from './use-garden.ts';
import { Wayside } from './Wayside.tsx';

/** Shows the next stone: with its stage's header if both fit, or else in the middle. */
function showNextStone(path: HTMLElement | null): void {
  const stone = path?.querySelector('[aria-current]');
  if (!stone) return;
  const isLow = () => stone.getBoundingClientRect().bottom > innerHeight * 0.85;
  if (isLow()) stone.closest('[data-stage]')?.scrollIntoView();
  if (isLow()) stone.scrollIntoView({ block: 'center' });
}

function NextButton({ next, isFirst }: { next: Next; isFirst: boolean }) {
  const { href, label } = linkTo(next, isFirst);
  return (
    <div className={styles.next}>
      <LinkButton href={href} look="primary" icon={Play}>
        {label}
      </LinkButton>
    </div>
  );
}

function PathDone() {
  const picture = <Pip mood="glad" />;
  return (
    <Banner picture={picture} {...say('path-done')}>
      <LinkButton href={NEW_GAME_PATH} look="primary" icon={Play}>
        {say('play-a-game')}
      </LinkButton>
    </Banner>
  );
}

export function CourseMap() {
  const progress = useProgress();
  const next = whatNext(progress, useSettings().knowsMoves);
  const isFirst = ofLessons(progress).length === 0;
  const owed = lessonsToLookAt(progress);
  const garden = useGarden(progress.length > 0);
  const behind = stagesBehind(progress);
  const standing = { progress, next, owed, behind, garden };
  const path = useRef<HTMLOListElement>(null);

  // They are offered where the learner now is, and not only far back.
  const offered = <LookAgain lessons={owed} />;
  const here = next && stageOf(next.lesson);
  // The first frame has the path only as far as the learner has come.
  const isWhole = useDeferredValue(true, false) || !here;
  const drawn = isWhole ? STAGES : STAGES.slice(0, STAGES.indexOf(here) + 1);
  useEffect(() => showNextStone(path.current), [isWhole]);
  return (
    <div className={styles.page}>
      <div className={styles.map}>
        <div className={styles.top}>
          <Title>{say('learn-to-play')}</Title>
          {next && <NextButton next={next} isFirst={isFirst} />}
        </div>
        <Wayside standing={standing} />
        <div className={styles.path}>
          <StorageWarning />
          {isFirst && !placedAt(progress) && (
            <LinkButton href={PLACEMENT_PATH} look="plain" icon={Compass}>
              {say('already-play')}
            </LinkButton>
          )}
          {!next && <PathDone />}
          {!next && offered}
          <ol ref={path}>
            {drawn.map((stage) => (
              <StagePath key={stage.id} {...{ stage, standing }}>
                {stage === here && offered}
              </StagePath>
            ))}
          </ol>
        </div>
      </div>
    </div>
  );
}
