// A class's tournament, as its teachers run it.
import say from '#words/club';
import type { Change } from '../../../../club/tournament/change.ts';
import { tellTournamentRefusal } from '../../../../club/tournament/refusals.ts';
import type { Classroom } from '../../../../club/views.ts';
import { type ClubError, call } from '../../../host/club.ts';
import type { TournamentHost } from '../../../tournament/host.ts';
import TournamentPage from '../../../tournament/TournamentPage.tsx';
import { StillPlaying } from '../class/GamesInPlay.tsx';
import { sectionPath, tournamentPath } from '../class/section.ts';
import { Unopened } from '../Unopened.tsx';
import { useTournament } from './use-tournament.ts';

const send = (tournamentId: string, change: Change) =>
  change.type === 'rename'
    ? call('renamePupil', { pupilId: change.player, name: change.name })
    : call('changeTournament', { tournamentId, change });

function reword(error: ClubError): never {
  const { fact } = error;
  if (fact?.kind !== 'ruled-out') throw error;
  throw new Error(tellTournamentRefusal(fact.why));
}

export default function ClassTournament(props: {
  classroom: Classroom;
  tournamentId: string;
  section: string | undefined;
}) {
  const { classroom, tournamentId, section } = props;
  const { tournament, error, refresh } = useTournament(tournamentId);
  if (!tournament)
    return <Unopened title={say('no-tournament')} {...{ error, refresh }} />;
  const host: TournamentHost = {
    tournament,
    path: tournamentPath(classroom.id, tournamentId),
    listPath: sectionPath(classroom.id, 'tournaments'),
    async change(change) {
      await send(tournamentId, change).catch(reword).finally(refresh);
    },
    async remove() {
      await call('deleteTournament', { tournamentId });
    },
    club: {
      boardsPath: sectionPath(classroom.id, 'boards'),
      pupils: classroom.pupils,
      stillPlaying: (among, leaveOut) => (
        <StillPlaying {...{ classroom, refresh, among, leaveOut }} />
      ),
      pgn: async () => (await call('exportTournament', { tournamentId })).text,
    },
  };
  return <TournamentPage {...{ host, section }} />;
}
