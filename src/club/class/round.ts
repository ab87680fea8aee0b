// A round, as it concerns one pupil.
import type { Board, Named, Round } from '../views.ts';

export const boardOf = (pupilId: string, { boards }: Round) =>
  boards.find(({ white, black }) => [white.id, black?.id].includes(pupilId));

/** What a pupil is told of their board, or of having none. */
export function describeSeat(pupilId: string, board: Board | undefined) {
  if (!board) return 'You are not in this round.';
  const { white, black, result, gameId, isLive } = board;
  if (!black) return 'You sit this round out, and get a point for it.';
  const isWhite = white.id === pupilId;
  const { name } = isWhite ? black : white;
  if (result === '1/2-1/2') return `You drew with ${name}.`;
  if (result)
    return isWhite === (result === '1-0')
      ? `You won against ${name}.`
      : `${name} won this time.`;
  if (gameId && !isLive) return `Your game with ${name} was called off.`;
  const seat = `You have ${isWhite ? 'White' : 'Black'} against ${name}, on board ${board.board}.`;
  return gameId
    ? seat
    : `${seat} Play on a wooden board, then tell your teacher who won.`;
}

const SAME_MEETING_MS = 3 * 3_600_000;

/** Whoever missed a round a little while ago is likely to be missing still. */
export function likelyAbsent(
  pupils: readonly Named[],
  latest: Round | undefined,
  now: number,
): string[] {
  if (!latest || now - latest.at > SAME_MEETING_MS) return [];
  return pupils.map(({ id }) => id).filter((id) => !boardOf(id, latest));
}

export const awaitsResult = ({ black, result }: Board): boolean =>
  !!black && !result;

export const pointsInWords = (points: number): string =>
  points % 1 ? `${Math.floor(points) || ''}½` : String(points);
