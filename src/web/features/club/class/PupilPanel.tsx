import { Armchair, GraduationCap, Sprout, Trophy } from 'lucide-react';
import say from '#words/class-pupil';
import homework from '#words/homework';
import {
  awaitsResult,
  boardOf,
  describeSeat,
} from '../../../../club/class/round.ts';
import type { Lobby, Round } from '../../../../club/views.ts';
import { HomeworkTiles } from '../../../club/HomeworkTiles.tsx';
import { useWorked } from '../../../club/use-worked.ts';
import { Initial } from '../../../kit/Initial.tsx';
import { Fold, Panel } from '../../../kit/Panel.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { OwnTournamentStrip } from '../tournaments/OwnRound.tsx';
import { useVisit } from '../visit.ts';
import { Standings } from './Standings.tsx';

function Seat({ round }: { round: Round }) {
  const { memberId } = useVisit();
  const board = boardOf(memberId, round);
  const rival = board?.white.id === memberId ? board.black : board?.white;
  return (
    <Strip
      picture={rival ? <Initial name={rival.name} /> : <Armchair />}
      isUrgent={board && !board.gameId && awaitsResult(board)}
    >
      <h3>{say('round', round)}</h3>
      <p role="status">{describeSeat(memberId, board)}</p>
    </Strip>
  );
}

/** In the lobby. It names lessons, so it is fetched only for a pupil. */
export default function PupilPanel(props: NonNullable<Lobby['pupilOf']>) {
  const { name, standings, latestRound, tournaments } = props;
  const { all, today, heard } = useWorked();
  return (
    <Panel title={name} icon={GraduationCap}>
      {tournaments.map((it) => (
        <OwnTournamentStrip key={it.id} {...it} />
      ))}
      {latestRound && <Seat round={latestRound} />}
      {all.length > 0 && <h3>{homework('from-teacher')}</h3>}
      <HomeworkTiles {...{ all, today }} />
      {latestRound && (
        <Fold title={say('everyones-points')} icon={Trophy}>
          <Standings standings={standings} />
        </Fold>
      )}
      {!latestRound && heard && all.length + tournaments.length === 0 && (
        <Strip picture={<Sprout />}>{say('nothing-yet')}</Strip>
      )}
    </Panel>
  );
}
