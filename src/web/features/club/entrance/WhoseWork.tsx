// A member has come to a learner who never was one. Only they can say if it is they.

import { Check, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import say from '#words/club';
import { outlineOf, titleOf } from '../../../../course/outline.ts';
import { nameOfLearner } from '../../../../learner/learner.ts';
import { pictureOf } from '../../../../learner/picture.ts';
import { isUnbound } from '../../../../records/binding.ts';
import { isPupil } from '../../../../records/presence.ts';
import { tellDate } from '../../../../words/dates.ts';
import { Trouble, useRequest } from '../../../club/Request.tsx';
import { useSignal } from '../../../host/signal.ts';
import { Portrait } from '../../../kit/art/Portrait.tsx';
import { Button } from '../../../kit/Button.tsx';
import { Empty } from '../../../kit/Empty.tsx';
import type { Membership } from '../../../storage/kept-membership.ts';
import { amendMembership } from '../../../storage/membership.ts';
import { changeSettings, learners, profile } from '../../../storage/profile.ts';
import { settle } from '../../../storage/seats.ts';
import { passWork, workOf } from '../../../storage/work.ts';
import styles from '../Club.module.css';

const MOST_LESSONS = 3;

type Work = Awaited<ReturnType<typeof workOf>>;

function linesOf(work: Work): string[] {
  const { steps, games, practice, sets, tournaments, at } = work;
  const lessons = [
    ...new Set(steps.flatMap((it) => outlineOf(it.split('/')[0]) ?? [])),
  ];
  const when = tellDate(at, 'moment');
  const lines = [
    ...lessons
      .slice(0, MOST_LESSONS)
      .map((it) => say('work-lesson', { title: titleOf(it) })),
    steps.length > 0 && say('work-steps', { count: steps.length }),
    games > 0 && say('work-games', { count: games }),
    practice > 0 && say('work-practice', { count: practice }),
    sets > 0 && say('work-sets', { count: sets }),
    tournaments > 0 && say('work-tournaments', { count: tournaments }),
    at > 0 ? say('work-when', { when }) : say('no-work'),
  ];
  return lines.filter((it) => it !== false);
}

const answered = () => amendMembership({ offer: undefined });

export default function WhoseWork(offer: NonNullable<Membership['offer']>) {
  const learner = useSignal(learners).find(
    (it) => it.id === offer.id && isUnbound(it),
  );
  const [work, setWork] = useState<Work>();
  const { run, trouble, isBusy } = useRequest();
  const id = learner?.id;
  useEffect(() => {
    if (id) workOf(id).then(setWork, answered);
    else answered();
  }, [id]);
  if (!learner || !work) return null;

  const picture = pictureOf(offer.withPicture ? learner : profile.get());
  const passing = { from: learner.id, to: profile.get().id, picture };
  async function claim(): Promise<void> {
    await passWork({ ...passing, mayPass: isUnbound });
    // As a choice, so that it follows them.
    if (offer.withPicture) changeSettings({ picture });
    answered();
  }
  async function disown(): Promise<void> {
    // A pupil's class tells them from a namesake.
    if (!isPupil(profile.get())) await settle(passing.to);
    answered();
  }
  return (
    <Empty
      picture={<Portrait learner={learner} />}
      title={say('hello', { name: nameOfLearner(profile.get()) })}
      text={say('whose-work')}
      detail={
        <>
          <ul className={styles.work}>
            {linesOf(work).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Trouble>{trouble}</Trouble>
        </>
      }
      isPage
    >
      <Button
        look="primary"
        icon={X}
        disabled={isBusy}
        onClick={() => run(disown)}
      >
        {say('not-mine')}
      </Button>
      <Button icon={Check} disabled={isBusy} onClick={() => run(claim)}>
        {say('mine')}
      </Button>
    </Empty>
  );
}
