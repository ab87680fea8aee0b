import { Star } from 'lucide-react';
import { useId } from 'react';
import say from '#words/new-game';
import { LADDER, type Rung, styleOf } from '../../../opponents/ladder.ts';
import type { Seat } from '../../../play/record.ts';
import { nameplateOf } from '../../../play/seats.ts';
import { SeatPicture } from '../../game/SeatPicture.tsx';
import { PictureRadio } from '../../kit/PictureRadio.tsx';
import { useShowsRatings } from '../../storage/use-settings.ts';
import styles from './NewGame.module.css';

interface Props {
  seat: Seat;
  suggested: Rung;
  onChange(seat: Seat): void;
}

const SEATS: readonly Seat[] = [
  ...LADDER.map(({ id }) => ({ kind: 'computer', opponent: id }) as const),
  { kind: 'friend' },
];

const nameOf = (seat: Seat) => nameplateOf(seat).rung?.name ?? say('friend');

function Chosen({ seat }: { seat: Seat }) {
  const { rung, strength } = nameplateOf(seat);
  const showsRatings = useShowsRatings();
  return (
    <div className={styles.chosen}>
      <SeatPicture key={rung?.id} seat={seat} />
      <div role="status">
        <h2>
          {nameOf(seat)} {showsRatings && <small>{strength}</small>}
        </h2>
        <p>{rung ? styleOf(rung) : say('friend-style')}</p>
      </div>
    </div>
  );
}

export function OpponentChoice({ seat, suggested, onChange }: Props) {
  const group = useId();
  return (
    <div className={styles.opponents}>
      <Chosen seat={seat} />
      <fieldset className={styles.faces} aria-label={say('opponent')}>
        {SEATS.map((it) => (
          <PictureRadio
            key={nameOf(it)}
            name={group}
            picture={<SeatPicture seat={it} />}
            checked={nameOf(it) === nameOf(seat)}
            onChange={() => onChange(it)}
          >
            {nameOf(it)}
            {nameplateOf(it).rung === suggested && (
              <span className={styles.suggested} title={say('suggested')}>
                <Star role="img" aria-label={say('suggested')} />
              </span>
            )}
          </PictureRadio>
        ))}
      </fieldset>
    </div>
  );
}
