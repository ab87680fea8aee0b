import type { Step } from '../../club/match/match.ts';

/**
 * News names what changed, and whoever cares reads it from the database. Only the
 * servers with a socket for that game, member or class hear it.
 */
export type Subject =
  /** A game has a new step. A short one comes with the news, as JSON. */
  | 'game'
  /** A game's players have come or gone. */
  | 'presence'
  /** A member's lobby has changed. */
  | 'member'
  /** A member has new records. */
  | 'records'
  /** Some of a member's tokens have ended. */
  | 'tokens'
  | 'class'
  /** A pupil is renamed or gone, whom an earlier class's rounds may name too. */
  | 'names'
  /** Something in a class that only its teachers see. */
  | 'teachers'
  /** A pupil of a class has sent work. Its teachers hear of that once a second at most. */
  | 'work'
  /** A class's poll has begun, been revealed or ended. Only its pupils hear. */
  | 'poll';

export const topic = (subject: Subject, id = ''): string => `${subject}:${id}`;

/** A notification holds 8,000 bytes. A longer step is read from the database. */
const MOST_NEWS_LETTERS = 2500;

export function newsOfStep(gameId: string, step: Step): string {
  const json = JSON.stringify(step);
  return `${topic('game', gameId)}:${json.length > MOST_NEWS_LETTERS ? '' : json}`;
}

export function readTopic(text: string) {
  const [subject = '', id = ''] = text.split(':', 2);
  const detail = text.slice(subject.length + id.length + 2);
  return { subject: subject as Subject, id, detail };
}
