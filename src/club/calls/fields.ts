// What many calls are made of.

import { isTimeControl } from 'adoube/rules';
import * as z from 'zod/mini';
import { LONGEST_NAME } from '../../learner/learner.ts';
import { color } from '../../play/move-schema.ts';
import { ODDS } from '../../play/odds.ts';
import { tidyName } from '../../text/names.ts';
import { LIMITS } from '../limits.ts';
import { id } from '../match/messages.ts';

const named = (longest: number) =>
  z
    .pipe(z.string(), z.transform(tidyName))
    .check(
      z.minLength(1, 'name-missing'),
      z.maxLength(longest, 'name-too-long'),
      z.regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, 'name-has-hidden-sign'),
    );

export const className = named(LIMITS.classNameLetters);
export const name = named(LONGEST_NAME);
export const code = z.string().check(z.maxLength(64));
// PostgreSQL's text holds neither NUL nor half a character.
export const storable = z.regex(/^[^\0\p{Cs}]*$/u);

/** Which a browser chose. */
export const recordId = z
  .string()
  .check(z.minLength(1), z.maxLength(200), storable);

export const most = <T extends z.ZodMiniType>(item: T, count: number) =>
  z.array(item).check(z.maxLength(count, 'too-many-items'));

export const ofClass = { classId: id };
export const ofPupil = { pupilId: id };

const ms = z.number().check(z.gte(0), z.lte(86_400_000));
const period = {
  mainMs: ms,
  incrementMs: ms,
  delay: z.optional(z.object({ kind: z.enum(['simple', 'bronstein']), ms })),
  moves: z.optional(z.int().check(z.gte(1), z.lte(1000))),
};
const periods = {
  ...period,
  later: z.optional(z.readonly(most(z.object(period), 8))),
};
export const timeControl = z.optional(
  z
    .object({ ...periods, black: z.optional(z.object(periods)) })
    .check(z.refine(isTimeControl, 'clock-gives-no-time')),
);

export const terms = z.object({
  timeControl,
  isTeaching: z.boolean(),
  touchMove: z.boolean(),
  dots: z.boolean(),
  odds: z.optional(z.object({ giver: color, role: z.enum(ODDS) })),
});

/** For players who are paired, and so choose no odds. */
export const evenTerms = z.omit(terms, { odds: true });
