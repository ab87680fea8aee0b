import { Armchair, GraduationCap, Sprout, Trophy } from 'lucide-react';
import say from '#words/class-pupil';
import {
  assignedTo,
  describeTally,
  isComplete,
  tellAssignment,
} from '../../../../club/class/assignments.ts';
import {
  awaitsResult,
  boardOf,
  describeSeat,
} from '../../../../club/class/round.ts';
import type { Assignment, Lobby, Round } from '../../../../club/views.ts';
import { Initial } from '../../../kit/Initial.tsx';
import { Meter } from '../../../kit/Meter.tsx';
import { Fold, Panel } from '../../../kit/Panel.tsx';
import { Strip } from '../../../kit/Strip.tsx';
import { Tile, Tiles } from '../../../kit/Tiles.tsx';
import { lessonPath, themePath } from '../../../routes.ts';
import { useAttempts } from '../../../storage/practice.ts';
import { useProgress } from '../../../storage/progress.ts';
import { useVisit } from '../visit.ts';
import { AssignmentPicture } from './AssignmentPicture.tsx';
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

function Homework({ assignments }: { assignments: readonly Assignment[] }) {
  const logs = { progress: useProgress(), attempts: useAttempts() };
  const assigned = assignedTo(logs, assignments);
  const next = assigned.find((it) => !isComplete(it));
  if (assigned.length === 0) return null;
  return (
    <>
      <h3>{say('homework')}</h3>
      <Tiles isSlim>
        {assigned.map((it) => (
          <Tile
            key={`${it.kind}/${it.id}`}
            href={(it.kind === 'lesson' ? lessonPath : themePath)(it.id)}
            title={tellAssignment(it)}
            note={describeTally(it)}
            isDone={isComplete(it)}
            isNext={it === next}
            picture={<AssignmentPicture {...it} />}
          >
            <Meter done={it.done} of={it.of} />
          </Tile>
        ))}
      </Tiles>
    </>
  );
}

/** In the lobby. It names lessons, so it is fetched only for a pupil. */
export default function PupilPanel(props: NonNullable<Lobby['pupilOf']>) {
  const { name, assignments, standings, latestRound } = props;
  return (
    <Panel title={name} icon={GraduationCap}>
      {latestRound && <Seat round={latestRound} />}
      <Homework assignments={assignments} />
      {latestRound && (
        <Fold title={say('everyones-points')} icon={Trophy}>
          <Standings standings={standings} />
        </Fold>
      )}
      {!latestRound && assignments.length === 0 && (
        <Strip picture={<Sprout />}>{say('nothing-yet')}</Strip>
      )}
    </Panel>
  );
}
