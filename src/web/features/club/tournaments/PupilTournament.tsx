// A tournament, as a pupil follows it.
import { Grid3x3, Trophy, Users } from 'lucide-react';
import club from '#words/club';
import say from '#words/pupil-tournament';
import { ownRoundOf } from '../../../../club/tournament/own-round.ts';
import {
  isFinished,
  playerWithId,
} from '../../../../club/tournament/tournament.ts';
import { LinkButton } from '../../../kit/Button.tsx';
import { Sheet } from '../../../kit/Sheet.tsx';
import { Toolbar } from '../../../kit/Toolbar.tsx';
import { CLUB_PATH, pupilTournamentPath } from '../../../routes.ts';
import { Standings } from '../../../tournament/Standings.tsx';
import { Crosstable } from '../../../tournament/wall/CrosstableTab.tsx';
import { useLeadOn } from '../summons/answers.ts';
import { Unopened } from '../Unopened.tsx';
import { useVisit } from '../visit.ts';
import { OwnRound } from './OwnRound.tsx';
import { useTournament } from './use-tournament.ts';

export default function PupilTournament(props: {
  id: string;
  section?: string | undefined;
}) {
  const { memberId } = useVisit();
  const { tournament, ...rest } = useTournament(props.id);
  useLeadOn();
  if (!tournament) return <Unopened title={club('no-tournament')} {...rest} />;
  const player = playerWithId(tournament, memberId);
  const path = pupilTournamentPath(props.id);
  const isCrosstable = props.section === 'crosstable';
  return (
    <Sheet title={tournament.name} isWide>
      <nav aria-label={say('tabs')}>
        <Toolbar>
          <LinkButton href={path} icon={Trophy} isCurrent={!isCrosstable}>
            {say('standings')}
          </LinkButton>
          <LinkButton
            href={`${path}/crosstable`}
            icon={Grid3x3}
            isCurrent={isCrosstable}
          >
            {say('crosstable')}
          </LinkButton>
          <LinkButton href={CLUB_PATH} icon={Users}>
            {club('to-club')}
          </LinkButton>
        </Toolbar>
      </nav>
      {player && (
        <OwnRound
          own={ownRoundOf(tournament, player)}
          isFinished={isFinished(tournament)}
        />
      )}
      {isCrosstable ? (
        <Crosstable tournament={tournament} />
      ) : (
        <Standings tournament={tournament} own={memberId} />
      )}
    </Sheet>
  );
}
