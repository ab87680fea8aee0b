import { Lightbulb, Swords, Users } from 'lucide-react';
import { useState } from 'react';
import say from '#words/tournament';
import { adviceOn } from '../../../club/tournament/advice.ts';
import {
  type Player,
  playerWithId,
  startedRounds,
} from '../../../club/tournament/tournament.ts';
import styles from '../../club/Register.module.css';
import { LinkButton } from '../../kit/Button.tsx';
import { Note } from '../../kit/Note.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Strip } from '../../kit/Strip.tsx';
import { type HostProps, roundPath } from '../host.ts';
import { NextStep } from '../NextStep.tsx';
import { Latecomers } from '../round/Absentees.tsx';
import { NextRound } from '../round/NextRound.tsx';
import { useFinder } from '../use-finder.tsx';
import { AddPlayers } from './AddPlayers.tsx';
import { PlayerDialog } from './PlayerDialog.tsx';

function remarkOn({ isWithdrawn, leave, rating }: Player, started: number) {
  const rounds = Object.keys(leave).filter((it) => +it > started);
  if (isWithdrawn) return say('withdrawn');
  return rounds.length > 0 ? say('misses', { rounds }) : rating;
}

function List({ host }: HostProps) {
  const { tournament } = host;
  const { players } = tournament;
  const [opened, setOpened] = useState('');
  const player = playerWithId(tournament, opened);
  const finder = useFinder(players.length);
  const { length } = startedRounds(tournament);
  return (
    <Panel title={say('players', { count: players.length })} icon={Users}>
      <Note>{say('players-note')}</Note>
      {finder.field}
      <ol className={styles.pupils}>
        {players.map(
          (it, i) =>
            finder.isFound(it.name) && (
              <li key={it.id}>
                <button
                  type="button"
                  className={styles.pupil}
                  onClick={() => setOpened(it.id)}
                >
                  <small>{i + 1}</small>{' '}
                  <span>
                    <bdi>{it.name}</bdi> <small>{remarkOn(it, length)}</small>
                  </span>
                </button>
              </li>
            ),
        )}
      </ol>
      {player && (
        <PlayerDialog {...{ host, player }} onClose={() => setOpened('')} />
      )}
    </Panel>
  );
}

function Advice({ host: { tournament, path } }: HostProps) {
  const advice = adviceOn(tournament, tournament.players.length);
  if (advice.kind === 'rounds-suit') return null;
  const action = (
    <LinkButton href={`${path}/settings`}>{say('change-rounds')}</LinkButton>
  );
  return (
    <Strip
      picture={<Lightbulb />}
      action={advice.kind !== 'table-rounds' && action}
    >
      {say.about(advice)}
    </Strip>
  );
}

export function Players({ host }: HostProps) {
  const { players, rounds } = host.tournament;
  const number = rounds.length;
  const round = rounds.at(-1);
  const isReady = !round && players.length > 1;
  return (
    <AddPlayers host={host}>
      {(isAdding) => (
        <>
          {round?.startedAt && <Latecomers {...{ host, round, number }} />}
          {isReady && <Advice host={host} />}
          {players.length > 0 && <List host={host} />}
          {isReady && !isAdding && <NextRound host={host} />}
          {round && !isAdding && (
            <NextStep>
              <LinkButton href={roundPath(host)} look="primary" icon={Swords}>
                {say('to-round', { number })}
              </LinkButton>
            </NextStep>
          )}
        </>
      )}
    </AddPlayers>
  );
}
