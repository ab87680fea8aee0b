// What a teacher does about a game, beyond giving a board its result.
import * as z from 'zod/mini';
import { id } from '../match/messages.ts';
import { type Done, RESULTS } from '../views.ts';

export const BOARD_CALLS = {
  /** Any game in the class, if it is still in play. `null` calls it off. */
  stopGame: z.object({ gameId: id, result: z.nullable(z.enum(RESULTS)) }),
  /** A new game for a board of the ladder, in place of `gameId`, which is over. */
  replayBoard: z.object({ roundId: id, board: z.int32(), gameId: id }),
};

export type BoardAnswers = Record<keyof typeof BOARD_CALLS, Done>;
