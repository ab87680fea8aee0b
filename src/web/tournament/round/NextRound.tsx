import { Award, Flag, Pencil, Swords, Trophy } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import say from '#words/tournament';
import { changed } from '../../../club/tournament/change.ts';
import {
  awaitedIn,
  isFinished,
  isSwiss,
  roundCountOf,
  type Tournament,
} from '../../../club/tournament/tournament.ts';
import { useRequest } from '../../club/Request.tsx';
import { Button, LinkButton } from '../../kit/Button.tsx';
import { type HostProps, roundPath } from '../host.ts';
import { NextStep } from '../NextStep.tsx';

/** A host tells only in words why it has not paired a round. */
function cannotGoOn(tournament: Tournament, round: number): boolean {
  const tried = changed(tournament, { type: 'pair', round }, 0);
  return !tried.ok && /^(no-pairing|too-few-players)$/.test(tried.error.kind);
}

function Ending({ host }: HostProps) {
  return (
    <NextStep status={say('finished')}>
      <LinkButton href={`${host.path}/standings`} look="primary" icon={Trophy}>
        {say('final-standings')}
      </LinkButton>
      <LinkButton href={`${host.path}/certificates`} icon={Award}>
        {say('certificates')}
      </LinkButton>
    </NextStep>
  );
}

/** What follows the rounds that have started. */
export function NextRound({ host }: HostProps) {
  const { tournament } = host;
  const { rounds, name, system, place, terms } = tournament;
  const [, navigate] = useLocation();
  const { isBusy, trouble, run } = useRequest();
  const [stuck, setStuck] = useState('');
  const last = rounds.length;
  const awaited = rounds.map(awaitedIn);
  const open = awaited.findIndex(Boolean) + 1;
  const isMore = last < roundCountOf(tournament);

  async function pair(): Promise<void> {
    const round = last + 1;
    await host.change({ type: 'pair', round }).catch((error) => {
      if (last > 0 && cannotGoOn(tournament, round))
        setStuck(JSON.stringify(tournament));
      throw error;
    });
    navigate(roundPath(host), { replace: last > 0 });
  }

  const settings = { name, system, place, terms, swissRounds: last };
  const end = () => host.change({ type: 'settle', settings });

  if (isFinished(tournament)) return <Ending host={host} />;
  const isEarlier = open > 0 && open < last && !awaited.at(-1);
  const status = isEarlier
    ? say('awaited-earlier', { round: open })
    : say('awaited', { count: awaited.at(-1) ?? 0 });
  const mayEnd = !!stuck && stuck === JSON.stringify(tournament);
  return (
    <NextStep
      status={
        last > 0 ? status : say('players', { count: tournament.players.length })
      }
      trouble={trouble}
    >
      {isEarlier && (
        <LinkButton href={roundPath(host, open)} icon={Pencil}>
          {say('to-round', { number: open })}
        </LinkButton>
      )}
      {isMore && (
        <Button
          look={open ? undefined : 'primary'}
          icon={mayEnd ? Flag : Swords}
          // An all-play-all need not wait for a game that was put off.
          disabled={isBusy || (open > 0 && isSwiss(tournament))}
          onClick={() => run(mayEnd ? end : pair)}
        >
          {mayEnd
            ? say('end-here', { number: last })
            : say('pair', { number: last + 1 })}
        </Button>
      )}
    </NextStep>
  );
}
