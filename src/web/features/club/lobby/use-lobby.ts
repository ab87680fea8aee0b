import { useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import { useAnswer } from '../../../club/use-answer.ts';
import { gamePath } from '../../../routes.ts';

/** The lobby. A game that starts meanwhile takes its player to the board. */
export function useLobby() {
  const [, navigate] = useLocation();
  const answered = useAnswer('lobby', {});
  const playing = answered.answer?.playing;
  const known = useRef<readonly string[]>(undefined);
  useEffect(() => {
    const ids = playing?.map(({ id }) => id);
    const started =
      known.current && ids?.find((id) => !known.current?.includes(id));
    known.current = ids;
    if (started) navigate(gamePath(started));
  }, [playing, navigate]);
  return answered;
}
