import { Users } from 'lucide-react';
import type { Mood } from '../../play/mood.ts';
import type { Seat } from '../../play/record.ts';
import { nameplateOf } from '../../play/seats.ts';
import { useSignal } from '../host/signal.ts';
import { Face } from '../kit/art/Face.tsx';
import { Portrait } from '../kit/art/Portrait.tsx';
import { Initial } from '../kit/Initial.tsx';
import { profile } from '../storage/profile.ts';
import styles from './SeatPicture.module.css';

/** Whoever has a seat, one em square. Only a computer has moods. */
export function SeatPicture(props: { seat: Seat; mood?: Mood | undefined }) {
  const { seat, mood } = props;
  const learner = useSignal(profile);
  const { name, rung } = nameplateOf(seat);
  if (rung) return <Face opponent={rung.id} mood={mood} />;
  if (seat.kind === 'learner') return <Portrait learner={learner} />;
  if (seat.kind === 'member') return <Initial name={name} />;
  return (
    <span className={styles.people}>
      <Users />
    </span>
  );
}
