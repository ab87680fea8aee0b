import { Users } from 'lucide-react';
import type { Seat } from '../../play/record.ts';
import { nameplateOf } from '../../play/seats.ts';
import { Face } from '../kit/art/Face.tsx';
import styles from './SeatPicture.module.css';

/** An opponent, one em square: a computer's face, or else two people. */
export function SeatPicture({ seat }: { seat: Seat }) {
  const { rung } = nameplateOf(seat);
  if (rung) return <Face opponent={rung.id} />;
  return (
    <span className={styles.people}>
      <Users />
    </span>
  );
}
