import { Trophy } from 'lucide-react';
import say from '#words/standings';
import { tellStandings } from '../../club/tournament/tell-standings.ts';
import { startedRounds } from '../../club/tournament/tournament.ts';
import { Empty } from '../kit/Empty.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Downloads } from './Downloads.tsx';
import type { HostProps } from './host.ts';
import { Standings } from './Standings.tsx';
import { WallLinks } from './wall/WallLinks.tsx';

export function StandingsTab({ host }: HostProps) {
  const { tournament } = host;
  if (startedRounds(tournament).length === 0)
    return (
      <Empty
        picture={<Trophy />}
        title={say('standings')}
        text={say('not-begun')}
      />
    );
  return (
    <>
      <WallLinks host={host} chart="standings" />
      <Panel title={tellStandings(tournament).title} icon={Trophy}>
        <Standings tournament={tournament} />
      </Panel>
      <Downloads host={host} />
    </>
  );
}
