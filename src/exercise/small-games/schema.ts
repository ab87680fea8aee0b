// The rules of a little game. Pages import only its type.
import * as z from 'zod';
import { square } from '../goals/fields.ts';

export const raceRules = z.strictObject({
  /** What scores. Taking every piece, or checkmate, wins any race. */
  aim: z.enum([
    'stars',
    'captures',
    'points',
    'far-end',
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

export type RaceRules = Readonly<z.infer<typeof raceRules>>;
