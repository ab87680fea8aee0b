// The moment at a game's end.
import { useState } from 'react';
import say from '#words/game';
import { moodOf } from '../../play/mood.ts';
import { learnerColor, opponentSeat } from '../../play/record.ts';
import { nameplateOf, viewpointOf } from '../../play/seats.ts';
import type { TableState } from '../../play/table.ts';
import { Confetti } from '../kit/art/Confetti.tsx';
import styles from './Farewell.module.css';
import { SeatPicture } from './SeatPicture.tsx';

/** Nothing, unless a game has really been played to an end. */
function outcomeOf({ record, game: { ending, plies } }: TableState) {
  const you = viewpointOf(record);
  const hasMoved = plies.some((it) => it.piece.color === learnerColor(record));
  if (!ending || !hasMoved) return undefined;
  if (!ending.winner) return 'drawn';
  if (!you) return 'shared';
  return ending.winner === you ? 'won' : 'lost';
}

export function Farewell({ state }: { state: TableState }) {
  const { record, game } = state;
  const outcome = outcomeOf(state);
  if (!outcome) return null;
  const isWon = outcome === 'won' || outcome === 'shared';
  const opponent = opponentSeat(record);
  const isOwn = opponent.kind === 'member' && outcome === 'won';
  const { title, text } = say(`farewell-${outcome}`, nameplateOf(opponent));
  return (
    <div className={styles.farewell} data-ground="forest">
      <div className={styles.picture} data-won={isWon || undefined}>
        {isWon && (
          <span className={styles.wreath}>
            <Confetti />
          </span>
        )}
        <SeatPicture
          seat={isOwn ? { kind: 'learner' } : opponent}
          mood={moodOf(record, game)}
        />
      </div>
      <p>
        <b>{title}</b> {text}
      </p>
    </div>
  );
}

/** Where there is no room beside the card, it shows over the board, briefly. */
export function PassingFarewell({ state }: { state: TableState }) {
  const [wasOver] = useState(!!state.game.ending);
  if (wasOver || !state.game.ending) return null;
  return (
    <div className={styles.passing} aria-hidden="true">
      <Farewell state={state} />
    </div>
  );
}
