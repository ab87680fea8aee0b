import { Check, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOfLearner } from '../../../learner/learner.ts';
import type { Profile } from '../../../records/kinds.ts';
import { Portrait } from '../../kit/art/Portrait.tsx';
import styles from './Learners.module.css';

export function Seat(props: {
  isCurrent?: boolean | undefined;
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
      </button>
    </li>
  );
}

/** Two pupils may have one name, so each has their class under it. */
export function Who({ learner }: { learner: Profile }) {
  const className = learner.member?.className;
  return (
    <span className={styles.who}>
      <bdi>{nameOfLearner(learner)}</bdi>{' '}
      {className && <bdi className={styles.class}>{className}</bdi>}
    </span>
  );
}

export function LearnerSeat(props: {
  learner: Profile;
  isCurrent?: boolean;
  onClick(): void;
}) {
  const { learner, isCurrent, onClick } = props;
  return (
    <Seat {...{ isCurrent, onClick }}>
      <Portrait learner={learner} />
      {isCurrent && <Check className={styles.tick} />}
      {learner.isSignedOut && <Lock className={styles.tick} data-locked />}
      <Who learner={learner} />
    </Seat>
  );
}
