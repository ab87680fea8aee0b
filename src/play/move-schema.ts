import { SQUARES } from 'adoube/rules';
import * as z from 'zod/mini';

/** A move as it is stored or sent, legal or not. */
export const moveSchema = z.object({
  from: z.enum(SQUARES),
  to: z.enum(SQUARES),
  promotion: z.optional(
    z.enum(['pawn', 'knight', 'bishop', 'rook', 'queen', 'king']),
  ),
});
