import {
  type Color,
  type Game,
  type PlacedPiece,
  positionAt,
} from 'adoube/rules';
import common from '#words/common';
import say from '#words/game';
import { materialLead } from '../../analysis/tactics/material.ts';
import { DEAREST_FIRST } from '../../coach/describe-board.ts';
import type { Mood } from '../../play/mood.ts';
import type { Seat } from '../../play/record.ts';
import { nameplateOf } from '../../play/seats.ts';
import { PieceIcon } from '../board/PieceIcon.tsx';
import { useSignal } from '../host/signal.ts';
import { Marked } from '../kit/Marked.tsx';
import { profile } from '../storage/profile.ts';
import { useShowsRatings } from '../storage/use-settings.ts';
import { ClockFace } from './ClockFace.tsx';
import styles from './PlayerBar.module.css';
import { SeatPicture } from './SeatPicture.tsx';

function Captures({ pieces }: { pieces: PlacedPiece[] }) {
  if (pieces.length === 0) return null;
  const sorted = pieces
    .map((piece, turn) => ({ ...piece, turn }))
    .sort(
      (a, b) => DEAREST_FIRST.indexOf(a.role) - DEAREST_FIRST.indexOf(b.role),
    );
  const label = say('has-taken', { roles: sorted.map(({ role }) => role) });
  return (
    <span className={styles.captures} role="img" aria-label={label}>
      {sorted.map(({ color, role, turn }) => (
        <PieceIcon key={turn} color={color} role={role} />
      ))}
    </span>
  );
}

interface Props {
  game: Game;
  seat: Seat;
  color: Color;
  /** How far into the game the board is. */
  ply: number;
  now(): number;
  /** Asked for as the bar is drawn, which is after the board. */
  mood?(): Mood;
  onPress?(): void;
}

export function PlayerBar(props: Props) {
  const { game, seat, color, ply, now, mood, onPress } = props;
  const { name, strength } = nameplateOf(seat);
  const own = useSignal(profile).name;
  const showsRatings = useShowsRatings();
  const lead = materialLead(positionAt(game, ply).board, color);
  const taken = game.plies
    .slice(0, ply)
    .flatMap(
      ({ piece, captured }) => (piece.color === color && captured) || [],
    );
  const isPerson = seat.kind !== 'computer';
  const mayPress = isPerson && game.terms.ownPress && !game.ending;
  return (
    <div className={styles.bar} data-player={color}>
      <span className={styles.face}>
        <SeatPicture seat={seat} mood={isPerson ? undefined : mood?.()} />
      </span>
      <div className={styles.about}>
        <div className={styles.who}>
          <p className={styles.name}>
            <strong>
              <bdi>{(seat.kind === 'learner' && own) || name}</bdi>
            </strong>{' '}
            {common('side-name', { color })}
          </p>
          {showsRatings && strength && (
            <p className={styles.strength}>{strength}</p>
          )}
        </div>
        <p className={styles.material}>
          <Captures pieces={taken} />
          {lead > 0 && (
            <span title={say('points-ahead')}>
              <Marked
                parts={say('lead', { lead })}
                as={{ unseen: <span className="visually-hidden" /> }}
              />
            </span>
          )}
        </p>
      </div>
      {game.clock && (
        <ClockFace
          clock={game.clock}
          {...{ color, now }}
          onPress={mayPress ? onPress : undefined}
        />
      )}
    </div>
  );
}
