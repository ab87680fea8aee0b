// Asked once, in pictures, on the way into a learner's first lesson.
import { useEffect, useState } from 'react';
import say from '#words/who-is-learning';
import { type Outline, STAGES } from '../../course/outline.ts';
import { ofLessons } from '../../learner/progress.ts';
import { hasFollowedLink } from '../host/routing.ts';
import { Age } from '../kit/art/Age.tsx';
import { ReadAloud } from '../kit/ReadAloud.tsx';
import { Title } from '../kit/Title.tsx';
import { attempt } from '../storage/attempt.ts';
import { changeSettings } from '../storage/profile.ts';
import { useProgress } from '../storage/progress.ts';
import { useSettings } from '../storage/use-settings.ts';
import styles from './WhoIsLearning.module.css';

const LED_HERE = 'led-here-1';

/** An address that is opened directly shows its lesson, and asks nothing. */
export function useIsUnasked(lesson: Pick<Outline, 'id'>): boolean {
  const [isLedHere] = useState<boolean>(
    () => history.state?.[LED_HERE] ?? hasFollowedLink(),
  );
  // In the page's entry in the history, it outlasts a reload.
  useEffect(() => {
    attempt(() =>
      history.replaceState({ ...history.state, [LED_HERE]: isLedHere }, ''),
    );
  }, [isLedHere]);
  const { isYoung } = useSettings();
  const isNew = ofLessons(useProgress()).length === 0 && isYoung === undefined;
  return (
    isLedHere &&
    isNew &&
    !!STAGES[0]?.lessons.some(({ id }) => id === lesson.id)
  );
}

export function WhoIsLearning() {
  return (
    <div className={styles.page}>
      <header>
        <Title>{say('title')}</Title>
        <ReadAloud text={say('spoken')} isUnasked />
      </header>
      <div className={styles.answers}>
        {[true, false].map((isYoung) => (
          <button
            key={String(isYoung)}
            type="button"
            onClick={() => changeSettings({ isYoung })}
          >
            <Age isYoung={isYoung} />
            {say(isYoung ? 'young' : 'older')}
          </button>
        ))}
      </div>
      <p>{say('later')}</p>
    </div>
  );
}
