/** News names only what changed; whoever cares reads it from the database. */
export type Subject =
  /** A game has new steps. */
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
  | 'poll'
  /** A server has died, perhaps with news untold. */
  | 'all';

export const topic = (subject: Subject, id = ''): string => `${subject}:${id}`;

export const readTopic = (text: string) => text.split(':') as [Subject, string];
