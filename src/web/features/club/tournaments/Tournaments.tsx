import { useState } from 'react';
import type { Settings } from '../../../../club/tournament/tournament.ts';
import { Trouble } from '../../../club/Request.tsx';
import { useAnswer } from '../../../club/use-answer.ts';
import { call } from '../../../host/club.ts';
import { randomId } from '../../../storage/database.ts';
import { TournamentList } from '../../../tournament/TournamentList.tsx';
import { type SectionProps, tournamentPath } from '../class/section.ts';

/** The class's tab. */
export default function Tournaments({ classroom }: SectionProps) {
  const { id: classId, pupils } = classroom;
  const { answer, error } = useAnswer('tournaments', { classId });
  const [tournamentId] = useState(randomId);
  async function create(settings: Settings): Promise<string> {
    await call('makeTournament', { classId, tournamentId, settings });
    return tournamentId;
  }
  if (!answer) return <Trouble>{error?.message}</Trouble>;
  return (
    <TournamentList
      tournaments={answer.tournaments}
      pathOf={(id) => tournamentPath(classId, id)}
      pupils={pupils.length}
      create={create}
    />
  );
}
