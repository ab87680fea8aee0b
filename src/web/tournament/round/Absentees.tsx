// Those who are not in a round.
import { Swords } from 'lucide-react';
import say from '#words/tournament';
import {
  isComplete,
  isSwiss,
  nameOf,
  playerWithId,
  seatOf,
} from '../../../club/tournament/tournament.ts';
import { sentences } from '../../../words/sentences.ts';
import { ConfirmButton } from '../../club/Confirm.tsx';
import { ButtonRow } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import type { HostProps, RoundProps } from '../host.ts';

const leftOut = ({ host, round }: RoundProps) =>
  host.tournament.players.filter(
    ({ id, isWithdrawn }) => !isWithdrawn && !seatOf(round, id),
  );

export function Absentees(props: RoundProps) {
  const told = [true, false].map((isHalf) => {
    const names = leftOut(props)
      .filter(({ leave }) => (leave[props.number] === 'half') === isHalf)
      .map(({ name }) => name);
    return names.length > 0 && say('left-out', { names, isHalf });
  });
  return told.some(Boolean) && <Note>{sentences(...told)}</Note>;
}

/** A pupil who has joined the class since must not be forgotten. */
export function NotEntered({ host: { club, tournament } }: HostProps) {
  const names = (club?.pupils ?? [])
    .filter(({ id }) => !playerWithId(tournament, id))
    .map(({ name }) => name);
  return names.length > 0 && <Note>{say('not-entered', { names })}</Note>;
}

/** One who has come after all may take on whoever has the latest round's bye. */
export function Latecomers(props: RoundProps) {
  const { host, round, number } = props;
  const { tournament } = host;
  const late = leftOut(props);
  const isOpen = isSwiss(tournament) && number === tournament.rounds.length;
  if (!round.bye || !isOpen || isComplete(round) || late.length === 0)
    return null;
  const other = nameOf(tournament, round.bye);
  return (
    <>
      <p>{say('may-join', { other, number })}</p>
      <ButtonRow>
        {late.map(({ id: player, name }) => (
          <ConfirmButton
            key={player}
            {...say('join', { name, other, number })}
            icon={Swords}
            work={() => host.change({ type: 'join', round: number, player })}
          />
        ))}
      </ButtonRow>
    </>
  );
}
