import { Hourglass } from 'lucide-react';
import say from '#words/class-progress';
import { Meter } from '../../../kit/Meter.tsx';
import { Strip } from '../../../kit/Strip.tsx';

/** As after a restore, when the club reads every record again. */
export function Counting({ waiting, of }: { waiting: number; of: number }) {
  if (waiting === 0) return null;
  return (
    <Strip picture={<Hourglass />}>
      <p role="status">{say('counting-class')}</p>
      <p>{say('counted', { done: of - waiting, of })}</p>
      <Meter done={of - waiting} of={of} />
    </Strip>
  );
}
