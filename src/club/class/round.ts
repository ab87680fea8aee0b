// A round, as it concerns one pupil.
import say from '#words/club-class';
import { sentences } from '../../words/sentences.ts';
import type { Board, Round } from '../views.ts';

export const boardOf = (pupilId: string, { boards }: Round) =>
  boards.find(({ white, black }) => [white.id, black?.id].includes(pupilId));

/** What a pupil is told of their board, or of having none. */
export function describeSeat(pupilId: string, board: Board | undefined) {
  if (!board) return say('not-in-round');
  const { white, black, result, gameId, isLive } = board;
  if (!black) return say('sits-out');
  const isWhite = white.id === pupilId;
  const { name } = isWhite ? black : white;
  if (result === '1/2-1/2') return say('drew', { name });
  if (result)
    return say(isWhite === (result === '1-0') ? 'won' : 'lost', { name });
  if (gameId && !isLive) return say('called-off', { name });
  const color = isWhite ? 'white' : 'black';
  const seat = say('seat', { color, name, board: board.board });
  return sentences(seat, !gameId && say('on-wood'));
}

export const awaitsResult = ({ black, result }: Board): boolean =>
  !!black && !result;

export const pointsInWords = (points: number): string =>
  points % 1
    ? `${Math.floor(points) || ''}${'¼½¾'[(points % 1) * 4 - 1]}`
    : String(points);
