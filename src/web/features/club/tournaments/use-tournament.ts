import { useMemo } from 'react';
import { unpacked } from '../../../../club/tournament/packed.ts';
import { useAnswer } from '../../../club/use-answer.ts';
import { isGone } from '../Unopened.tsx';

/** A class's tournament, live. */
export function useTournament(tournamentId: string) {
  const { answer, error, refresh } = useAnswer('tournament', { tournamentId });
  const latest = useMemo(() => answer && unpacked(answer.tournament), [answer]);
  return { tournament: isGone(error) ? undefined : latest, error, refresh };
}
