// The rules of a little game, which may also be a lesson's goal.
import * as z from 'zod';
import { square } from './fields.ts';

export const raceRules = z.strictObject({
  /** What scores. Taking every piece, or checkmate, wins any race. */
  aim: z.enum([
    'stars',
    'captures',
    'points',
    'far-end',
    // White catches pawns, before Black gets one to the far end.
    'hunt',
    'checks',
    'castling',
    'mate',
  ]),
  /** The score that wins, if more than 1. */
  target: z.int().positive().optional(),
  stars: z.array(square).optional(),
  /** The most that each side may make. */
  moves: z.int().positive().optional(),
  /** The card gives the other side's moves in this way, for practice. */
  tells: z.enum(['squares', 'notation']).optional(),
});

export const raceGoal = raceRules.extend({ kind: z.literal('race') });

export type RaceRules = Readonly<z.infer<typeof raceRules>>;
