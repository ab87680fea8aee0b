// A pupil's games, for their teacher to take a position from.
import type { Color, PgnResult } from 'adoube/rules';
import * as z from 'zod/mini';
import type { Seat } from '../../play/record.ts';
import { ofPupil, recordId } from './fields.ts';

export const PUPIL_GAME_CALLS = {
  /** The latest first. Pages count from 0. */
  pupilGames: z.object({
    ...ofPupil,
    page: z.int().check(z.gte(0), z.lte(1e5)),
  }),
  pupilGame: z.object({ ...ofPupil, gameId: recordId }),
};

export interface ListedGame {
  readonly id: string;
  readonly at: number;
  /** The pupil's. */
  readonly color: Color;
  readonly against: Seat;
  readonly result: PgnResult;
  readonly plies: number;
}

export interface PupilGameAnswers {
  pupilGames: {
    readonly games: readonly ListedGame[];
    readonly hasOlder: boolean;
  };
  /** Its record as JSON; nothing once it has been deleted. */
  pupilGame: { readonly body: string | null };
}
