import { type Color, opposite } from 'adoube/rules';
import {
  type GameRecord,
  RECORD_VERSION,
  type Seat,
  seated,
} from '../../play/record.ts';
import { type Match, noteIn } from './match.ts';

const EXPLAINS_ONLY = {
  explains: true,
  hints: false,
  nudges: false,
  questions: 0,
};

/** Two learners on one device may have played each other. */
export const recordIdOf = (gameId: string, color: Color) =>
  `${gameId}-${color}`;

export function seatOf({ players }: Match, color: Color): Seat {
  const { name, rating } = players[color];
  return { kind: 'member', name, rating };
}

/** The game as one of its players keeps it. */
export function recordOf(
  match: Match,
  color: Color,
  profileId = '',
): GameRecord {
  const { id, terms, game, notes } = match;
  const absent = noteIn(match, 'left')?.color;
  const decisions = notes.filter(({ type }) => type === 'decided').length;

  return {
    version: RECORD_VERSION,
    id: recordIdOf(id, color),
    profileId,
    seats: seated<Seat>(
      color,
      { kind: 'learner' },
      seatOf(match, opposite(color)),
    ),
    ...(terms.isTeaching && { coaching: EXPLAINS_ONLY }),
    ...(!terms.dots && { isUnaided: true }),
    ...(absent && { absent }),
    ...(decisions > 0 && { decisions }),
    log: game.log,
    attempts: notes.flatMap((note) => {
      if (note.type !== 'attempt' || note.color !== color) return [];
      const { type: _, ...attempt } = note;
      return attempt;
    }),
    help: [],
    seenAt: game.log.at(-1)?.at ?? 0,
  };
}
