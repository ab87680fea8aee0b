// A poll: one position on every pupil's screen, and their answers counted without names.
import * as z from 'zod/mini';
import { itemSchema } from '../../teach/schema.ts';
import type { Item } from '../../teach/set.ts';
import { id } from '../match/messages.ts';
import type { Done, Named } from '../views.ts';
import { ofClass } from './fields.ts';

/** docs/projector.md lists these. */
export const POLL_MS = {
  /** The teacher's page says this often that it is still open. */
  renewal: 10_000,
  /** Without that, a poll ends. */
  lease: 120_000,
  /** From when that page closes: long enough to load it again. */
  grace: 15_000,
  longest: 30 * 60_000,
};

const line = z.string().check(z.regex(/^[^\p{Cc}\p{Cs}]{1,200}$/u));

const ofPoll = { ...ofClass, pollId: id };

export const POLL_CALLS = {
  /** It takes the place of the class's last poll, unless that asks the same. */
  startPoll: z.object({ ...ofClass, slide: line, item: itemSchema }),
  keepPoll: z.object({ ...ofPoll, isClosing: z.optional(z.boolean()) }),
  revealPoll: z.object(ofPoll),
  endPoll: z.object(ofPoll),
  /** For each class that the caller teaches. */
  polls: z.object({}),
  /** Of a pupil's own class. */
  poll: z.object({}),
  /** It takes the place of their last answer. */
  answerPoll: z.object({ pollId: id, answer: line }),
};

export interface PollTally {
  readonly id: string;
  /** The name of the slide that it was asked from. */
  readonly slide: string;
  /** Without its answer. */
  readonly item: Item;
  /** The caller asked it, and not a colleague. */
  readonly isMine: boolean;
  readonly isRevealed: boolean;
  readonly pupils: number;
  /** The commonest first. */
  readonly answers: readonly { answer: string; count: number }[];
}

export interface Poll {
  readonly id: string;
  /** A teacher's own has no moves until it is revealed. */
  readonly item: Item;
  readonly isRevealed: boolean;
  /** The caller's own. */
  readonly answer: string | null;
  /** Milliseconds, unless it is renewed meanwhile. */
  readonly endsIn: number;
}

export interface PollAnswers {
  startPoll: { readonly pollId: string };
  keepPoll: Done;
  revealPoll: Done;
  endPoll: Done;
  polls: { readonly classes: readonly (Named & { poll: PollTally | null })[] };
  poll: { readonly poll: Poll | null };
  answerPoll: Done;
}
