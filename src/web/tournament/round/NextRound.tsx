import { Award, Flag, Pencil, Swords, Trophy } from 'lucide-react';
import { useLocation } from 'wouter';
import say from '#words/tournament';
import { changed } from '../../../club/tournament/change.ts';
import {
  awaitedIn,
  isComplete,
  isFinished,
  isSwiss,
  roundCountOf,
  settingsOf,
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

function statusOf({ players, rounds }: Tournament, earlier: number): string {
  const latest = rounds.at(-1);
  if (!latest) return say('players', { count: players.length });
  if (earlier) return say('awaited-earlier', { round: earlier });
  return say('awaited', { count: awaitedIn(latest) });
}

/** What follows the rounds that have started. */
export function NextRound({ host }: HostProps) {
  const { tournament } = host;
  const [, navigate] = useLocation();
  const { isBusy, trouble, run } = useRequest();
  if (isFinished(tournament)) return <Ending host={host} />;
  const done = tournament.rounds.map(isComplete);
  const last = done.length;
  const open = done.indexOf(false) + 1;
  const earlier = done.at(-1) ? open : 0;
  const mayEnd = !!trouble && last > 0 && cannotGoOn(tournament, last + 1);

  async function pair(): Promise<void> {
    await host.change({ type: 'pair', round: last + 1 });
    navigate(roundPath(host), { replace: last > 0 });
  }

  const settings = { ...settingsOf(tournament), swissRounds: last };
  const end = () => host.change({ type: 'settle', settings });

  return (
    <NextStep status={statusOf(tournament, earlier)} trouble={trouble}>
      {earlier > 0 && (
        <LinkButton href={roundPath(host, earlier)} icon={Pencil}>
          {say('to-round', { number: earlier })}
        </LinkButton>
      )}
      {last < roundCountOf(tournament) && (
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
