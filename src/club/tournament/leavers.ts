// Players who are no longer in the class that holds the tournament.
import { withdrawn, without } from './entries.ts';
import {
  hasSat,
  isFinished,
  type Pairing,
  startedRounds,
  type Tournament,
} from './tournament.ts';

/**
 * They are withdrawn, or struck off if they have had no round, and their
 * unfinished boards go to the opponent. Any draft is then dropped. A finished
 * tournament stays as it is.
 */
export function withoutLeavers(
  was: Tournament,
  isHere: (id: string) => boolean,
): Tournament {
  if (isFinished(was)) return was;
  const isLeft = ({ white, black, result, isLive }: Pairing) =>
    !result && !isLive && !(isHere(white) && isHere(black));
  function forfeited(board: Pairing): Pairing {
    if (isHere(board.white)) return { ...board, result: '+-' };
    return { ...board, result: isHere(board.black) ? '-+' : '--' };
  }
  const started = startedRounds(was);
  const leavers = was.players.filter(
    ({ id, isWithdrawn }) => !isHere(id) && !(isWithdrawn && hasSat(was, id)),
  );
  if (leavers.length === 0 && !started.some((it) => it.boards.some(isLeft)))
    return was;

  const rounds = started.map((round) => ({
    ...round,
    boards: round.boards.map((it) => (isLeft(it) ? forfeited(it) : it)),
  }));
  return leavers.reduce<Tournament>(
    (so, { id }) =>
      hasSat(was, id) ? withdrawn(so, id, true) : without(so, id),
    { ...was, rounds },
  );
}
