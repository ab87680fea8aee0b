// The people who share this device.

import { IdCard, Plus, Smile } from 'lucide-react';
import { use, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/learners';
import { nameOfLearner } from '../../../learner/learner.ts';
import type { Profile } from '../../../records/kinds.ts';
import { isPupil } from '../../../records/presence.ts';
import { Member } from '../../club/Member.tsx';
import { useSignal } from '../../host/signal.ts';
import { PicturePicker } from '../../kit/art/PicturePicker.tsx';
import { Fold } from '../../kit/Panel.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import { CARD_PATH } from '../../routes.ts';
import { membershipLoaded } from '../../storage/membership.ts';
import { learners, profile, switchTo } from '../../storage/profile.ts';
import styles from './Learners.module.css';
import { NameForm } from './NameForm.tsx';
import { Newcomer } from './Newcomer.tsx';
import { Removals } from './Removals.tsx';
import { LearnerSeat, Seat } from './Seat.tsx';
import { SignedOut } from './SignedOut.tsx';

const byName = (a: Profile, b: Profile) =>
  nameOfLearner(a).localeCompare(nameOfLearner(b), undefined, {
    numeric: true,
  });

export default function LearnersPage() {
  use(membershipLoaded);
  const [, navigate] = useLocation();
  const [isAdding, setAdding] = useState(false);
  const current = useSignal(profile);
  const others = useSignal(learners)
    .filter(({ id }) => id !== current.id)
    .sort(byName);
  const everyone = [current, ...others];
  const open = everyone.filter((it) => !it.isSignedOut);
  const signedOut = others.filter((it) => it.isSignedOut);
  return (
    <Sheet title={say('title')}>
      <StorageWarning />
      <Member>{isPupil(current) && say('signs-you-out')}</Member>
      <ul className={styles.seats}>
        {open.map((it) => (
          <LearnerSeat
            key={it.id}
            learner={it}
            isCurrent={it === current}
            onClick={() => (it === current ? navigate('/') : switchTo(it.id))}
          />
        ))}
        {everyone.some(isPupil) && (
          <Seat onClick={() => navigate(CARD_PATH)}>
            <IdCard className={styles.plus} />
            {say('has-card')}
          </Seat>
        )}
        <Seat onClick={() => setAdding(true)}>
          <Plus className={styles.plus} />
          {say('someone-new')}
        </Seat>
      </ul>
      <p className={styles.about}>{say('about')}</p>
      {signedOut.length > 0 && <SignedOut members={signedOut} />}
      {!isPupil(current) && (
        <NameForm name={current.name} taken={others.map(nameOfLearner)} />
      )}
      {/* Folded, or a child would look for themselves among these too. */}
      <Fold title={say('change-picture')} icon={Smile}>
        <PicturePicker />
      </Fold>
      {others.length > 0 && <Removals others={others} />}
      {isAdding && (
        <Newcomer others={everyone} onClose={() => setAdding(false)} />
      )}
    </Sheet>
  );
}
