// The people who share this device.
import { Check, Plus, Smile } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/learners';
import { nameOfLearner } from '../../../learner/learner.ts';
import type { Profile } from '../../../records/kinds.ts';
import { useSignal } from '../../host/signal.ts';
import { PicturePicker } from '../../kit/art/PicturePicker.tsx';
import { Portrait } from '../../kit/art/Portrait.tsx';
import { Fold } from '../../kit/Panel.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { StorageWarning } from '../../kit/StorageWarning.tsx';
import {
  learners,
  profile,
  profileLoaded,
  switchTo,
} from '../../storage/profile.ts';
import styles from './Learners.module.css';
import { NameForm } from './NameForm.tsx';
import { Newcomer } from './Newcomer.tsx';
import { Removals } from './Removals.tsx';

function Seat(props: {
  name: string;
  isCurrent?: boolean;
  onClick(): void;
  children: ReactNode;
}) {
  return (
    <li>
      <button
        type="button"
        aria-current={props.isCurrent}
        onClick={props.onClick}
      >
        {props.children}
        {props.isCurrent && <Check className={styles.tick} />}
        <bdi>{props.name}</bdi>
      </button>
    </li>
  );
}

const byName = (a: Profile, b: Profile) =>
  nameOfLearner(a).localeCompare(nameOfLearner(b), undefined, {
    numeric: true,
  });

export default function LearnersPage() {
  use(profileLoaded);
  const [, navigate] = useLocation();
  const [isAdding, setAdding] = useState(false);
  const current = useSignal(profile);
  const others = useSignal(learners)
    .filter(({ id }) => id !== current.id)
    .sort(byName);
  const everyone = [current, ...others];
  return (
    <Sheet title={say('title')}>
      <StorageWarning />
      <ul className={styles.seats}>
        {everyone.map((it) => (
          <Seat
            key={it.id}
            name={nameOfLearner(it)}
            isCurrent={it === current}
            onClick={() => (it === current ? navigate('/') : switchTo(it.id))}
          >
            <Portrait learner={it} />
          </Seat>
        ))}
        <Seat name={say('someone-new')} onClick={() => setAdding(true)}>
          <Plus className={styles.plus} />
        </Seat>
      </ul>
      <p className={styles.about}>{say('about')}</p>
      <NameForm name={current.name} taken={others.map(nameOfLearner)} />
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
