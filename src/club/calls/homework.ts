// Setting work, and fetching it.
import * as z from 'zod/mini';
import { outlineOf } from '../../course/outline.ts';
import { ownSetSchema } from '../../teach/schema.ts';
import type { Homework, Listed, OwnHomework } from '../homework/homework.ts';
import { LIMITS } from '../limits.ts';
import { id } from '../match/messages.ts';
import type { Done } from '../views.ts';
import { most, ofClass, recordId } from './fields.ts';

const material = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('lesson'),
    id: id.check(z.refine((it) => outlineOf(it) !== undefined)),
  }),
  z.object({
    kind: z.literal('set'),
    id: recordId,
    set: ownSetSchema,
  }),
]);

const terms = {
  /** Nothing for the whole class. */
  pupilIds: z.nullable(most(id, LIMITS.pupilsPerClass)),
  due: z.nullable(z.iso.date()),
  countsEarlier: z.boolean(),
};

const ofHomework = { homeworkId: id };

export const HOMEWORK_CALLS = {
  /** The page makes up the id, so that a call that is repeated sets it once. */
  setHomework: z.object({ ...ofClass, ...ofHomework, material, ...terms }),
  /** What is left out stays. `set` replaces the copy of a set. */
  changeHomework: z.extend(
    z.partial(z.object({ ...terms, set: ownSetSchema })),
    ofHomework,
  ),
  removeHomework: z.object(ofHomework),
  classHomework: z.object(ofClass),
  /** With the stamp of the list that the page has. */
  myHomework: z.object({ stamp: z.optional(id) }),
  homework: z.object(ofHomework),
};

export interface HomeworkAnswers {
  /** Another id, if the very same work was set already. */
  setHomework: { readonly homeworkId: string };
  changeHomework: Done;
  removeHomework: Done;
  /** Each list has the oldest first. */
  classHomework: { readonly homework: readonly Listed[] };
  myHomework: {
    readonly isPupil: boolean;
    readonly now: number;
    readonly stamp: string;
    /** Left out, the page has the very same. */
    readonly homework?: readonly OwnHomework[];
  };
  /** A pupil finds only themselves in `pupilIds`. */
  homework: Homework & { readonly classId: string; readonly edition: string };
}
