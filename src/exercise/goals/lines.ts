// The goals that last several moves: an author's line, and a game played out.
import * as z from 'zod';

/** What an author says of a move, or of the position at the start. */
const note = z.strictObject({
  /** The author's own text, which no catalogue holds. */
  comment: z.string().optional(),
  /** In a lesson: the id of a message whose `say` is the comment. */
  words: z.string().optional(),
  /** Rings such as "e4", and arrows such as "g1f3". */
  marks: z
    .array(z.string().regex(/^([a-h][1-8]){1,2}$/, 'Expected "e4" or "g1f3"'))
    .optional(),
});

export type Note = z.infer<typeof note>;

export interface AuthorMove extends Note {
  /** In SAN or UCI. */
  readonly move: string;
  /** On a variation's first move: it is another answer, and no wrong try. */
  readonly isRight?: boolean | undefined;
  /** Lines that could be played in its place. */
  readonly instead?: readonly AuthorLine[] | undefined;
}

export type AuthorLine = readonly AuthorMove[];

export const line: z.ZodType<AuthorLine> = z.lazy(() =>
  z
    .array(
      note.extend({
        move: z.string().min(2),
        isRight: z.boolean().optional(),
        instead: z.array(line).optional(),
      }),
    )
    .min(1),
);

const lineGoal = note.omit({ words: true }).extend({
  kind: z.literal('line'),
  /** The learner's move, the reply, and so on. */
  moves: line,
  /** On a bare board: the other side stands still, so there are no replies. */
  isAlone: z.boolean().optional(),
  /** A puzzle has these. Its line is the best play, so the coach explains it. */
  themes: z.array(z.string()).readonly().optional(),
  /** Nothing is to give the theme away until it is solved. */
  isMixed: z.boolean().optional(),
});

/** The ideas of the endings' methods that a step may ask for. */
const idea = z.enum([
  'run-for-it',
  'make-a-passer',
  'lead-the-way',
  'break-through',
  'send-the-decoy',
  'raid-the-pawns',
  'check-closer',
  'force-it-in-front',
  'use-the-free-move',
  'block-the-pawn',
  'leave-the-pawn',
  'hide-in-the-corner',
  'run-to-the-corner',
  'bar-the-way',
  'back-your-pawn',
  'chase-their-pawn',
  'cut-it-off',
  'meet-the-pawn',
  'hold-the-rank',
  'drop-back',
  'check-from-behind',
  'check-it-away',
  'start-the-bridge',
  'finish-the-bridge',
]);

const playOutGoal = z.strictObject({
  kind: z.literal('play-out'),
  aim: z.enum(['mate', 'promote', 'capture', 'hold']),
  /** The most that the learner may make. */
  moves: z.int().positive().optional(),
  /** A good first move, for the key on paper, and for "Show me" with an `idea`. */
  start: z.string().optional(),
  /** Kept on the board, or with `method` on the card too. */
  shows: z.enum(['square', 'key-squares', 'method']).optional(),
  /** One sound move that carries this out is all that is asked. */
  idea: idea.optional(),
  /** The question does not name the idea. */
  isUnnamed: z.boolean().optional(),
});

export type LineGoal = z.infer<typeof lineGoal>;
export type AskedIdea = z.infer<typeof idea>;
export type PlayOut = z.infer<typeof playOutGoal>;

export const LINE_GOALS = [lineGoal, playOutGoal] as const;
