// What a class's pupils did with each exercise.
import * as z from 'zod/mini';
import { type Grid, RESULTS_AT_ONCE, type Slip } from '../grid/grid.ts';
import type { Deed } from '../grid/tries.ts';
import type { Listed } from '../homework/homework.ts';
import { id } from '../match/messages.ts';
import { code, most, ofClass, ofPupil } from './fields.ts';

/** A piece of homework, or any lesson, set or not. */
const work = z.union([
  z.object({ homeworkId: id }),
  z.object({ ...ofClass, lessonId: id }),
]);

export type Work = z.output<typeof work>;

/** Only the teacher's page knows when the due day ends at their school. */
const lateFrom = z.optional(z.number());
const exercise = z.string().check(z.maxLength(200));

export const GRID_CALLS = {
  grid: z.object({ work, lateFrom }),
  gridCell: z.object({ work, exercise, ...ofPupil }),
  gridColumn: z.object({ work, exercise }),
  exportGrid: z.object({ work, lateFrom, language: z.optional(code) }),
  /** For the latest pieces of homework, unless it names some. */
  classResults: z.object({
    ...ofClass,
    homeworkIds: z.optional(most(id, RESULTS_AT_ONCE)),
  }),
};

export interface ClassResults {
  readonly pupilIds: readonly string[];
  /** The latest pieces, the oldest first. */
  readonly homework: readonly (Listed & {
    /** For each of `pupilIds`, what `resultOf` reads; nothing if it is not theirs. */
    readonly results: readonly (readonly number[] | null)[];
  })[];
  readonly isBehind: boolean;
}

export interface GridAnswers {
  grid: Grid;
  /** Those that count, in order. */
  gridCell: { readonly deeds: readonly Deed[] };
  /** The few commonest. */
  gridColumn: { readonly slips: readonly Slip[] };
  exportGrid: { readonly text: string };
  classResults: ClassResults;
}
