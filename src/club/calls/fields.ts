// What many calls are made of.
import * as z from 'zod/mini';
import { LONGEST_NAME } from '../../learner/learner.ts';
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
