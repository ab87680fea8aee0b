import { Trophy } from 'lucide-react';
import say from '#words/standings';
import {
  isComplete,
  isFinished,
  startedRounds,
} from '../../club/tournament/tournament.ts';
import { Empty } from '../kit/Empty.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Downloads } from './Downloads.tsx';
import type { HostProps } from './host.ts';
import { Standings } from './Standings.tsx';
import { WallLinks } from './wall/WallLinks.tsx';

export function StandingsTab({ host }: HostProps) {
  const { tournament } = host;
  const rounds = startedRounds(tournament);
  const round = rounds.length;
  if (round === 0)
    return (
      <Empty
        picture={<Trophy />}
        title={say('standings')}
        text={say('not-begun')}
      />
    );
  const title = say(rounds.every(isComplete) ? 'after' : 'during', { round });
  return (
    <>
      <WallLinks host={host} chart="standings" />
      <Panel
        title={isFinished(tournament) ? say('final') : title}
        icon={Trophy}
      >
        <Standings tournament={tournament} />
      </Panel>
      <Downloads host={host} />
    </>
  );
}
