import { lazy, Suspense } from 'react';
import { Link } from 'wouter';
import say from '#words/home';
import { suggest } from '../../../learner/suggestion.ts';
import { isPupil } from '../../../records/presence.ts';
import { BackupReminder } from '../../backup/BackupReminder.tsx';
import { useSignal } from '../../host/signal.ts';
import { OfflineNote } from '../../kit/OfflineNote.tsx';
import { ReadAloud } from '../../kit/ReadAloud.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { Title } from '../../kit/Title.tsx';
import { TEACH_PATH } from '../../routes.ts';
import { membership } from '../../storage/membership.ts';
import { profile } from '../../storage/profile.ts';
import { useIsYoung } from '../../storage/use-settings.ts';
import styles from './Home.module.css';
import { HomeTiles } from './HomeTiles.tsx';
import { NextThing, offerOf } from './NextThing.tsx';
import { type Outlook, useOutlook } from './outlook.ts';
import { Welcome } from './Welcome.tsx';

const News = lazy(() => import('./News.tsx'));
const FromTeacher = lazy(() => import('../../club/FromTeacher.tsx'));
const GamesInPlay = lazy(() => import('./GamesInPlay.tsx'));

const suggestionIn = (outlook: Outlook, isYoung: boolean) =>
  suggest({
    ...outlook,
    now: Date.now(),
    isYoung,
    gamesFinished: outlook.latest.length,
    hasLessonsLeft: !!outlook.course?.offer,
    due: outlook.practice.cards.left.length,
    openGameAt: outlook.open?.seenAt,
  });

function Today({ outlook }: { outlook: Outlook }) {
  const isYoung = useIsYoung();
  const suggested = suggestionIn(outlook, isYoung);
  const member = useSignal(membership);
  const { course, latest, summary, hasGames } = outlook;
  const hasPlayed = hasGames || latest.length > 0 || summary.at > 0;
  const mayTeach = !isYoung && !isPupil(profile.get());
  const hasBegun = hasPlayed || !!course;
  const offer = suggested === 'begin' ? undefined : offerOf(suggested, outlook);
  return (
    <>
      <div className={styles.voice}>
        <ReadAloud text={offer?.title ?? say('question')} />
      </div>
      <Suspense>{member?.token && <GamesInPlay />}</Suspense>
      <Suspense>{member && <FromTeacher />}</Suspense>
      {offer ? <NextThing offer={offer} /> : <Welcome />}
      {(offer || hasBegun) && <HomeTiles {...{ outlook, suggested }} />}
      <Suspense>{hasBegun && <News outlook={outlook} />}</Suspense>
      <footer className={styles.small}>
        {mayTeach && <Link href={TEACH_PATH}>{say('for-teachers')}</Link>}
        <BackupReminder hasPlayed={hasPlayed} />
        <p>
          <OfflineNote isShort />
        </p>
      </footer>
    </>
  );
}

export default function HomePage() {
  const outlook = useOutlook();
  const { name } = useSignal(profile);
  const isYoung = useIsYoung();
  return (
    <div className={styles.home} data-young={isYoung}>
      <Title>{say('hello', { name: name || undefined })}</Title>
      <StorageWarning />
      {outlook && <Today outlook={outlook} />}
    </div>
  );
}
