// Work that a teacher has set.
import { outlineOf, stageTestedBy } from '../../course/outline.ts';
import { stepId } from '../../learner/progress.ts';
import { askedIn, nameOf } from '../../teach/names.ts';
import type { OwnSet } from '../../teach/set.ts';
import type { Assignment } from '../views.ts';

/**
 * A set is a copy, as it stood when it was set. Its `id` is that of the
 * teacher's own, or says what it was drawn from: `skill:ID` or `theme:ID`.
 */
export type Material =
  | Assignment
  | { readonly kind: 'set'; readonly id: string; readonly set: OwnSet };

/** Material as a list has it, without a set's items. */
export type Subject =
  | Assignment
  | {
      readonly kind: 'set';
      readonly id: string;
      readonly title: string;
      /** Changes whenever the copy does. */
      readonly edition: string;
    };

export interface Homework<What = Material> {
  readonly id: string;
  readonly material: What;
  /** Nothing for the whole class, whoever joins it later included. */
  readonly pupilIds: readonly string[] | null;
  /** A day, such as 2027-01-15. */
  readonly due: string | null;
  /** Tries before this time do not count. Zero, if earlier work does. */
  readonly countsFrom: number;
  readonly setAt: number;
}

export type Listed = Homework<Subject>;

/** With the names of its exercises, in order. */
export interface Itemised extends Listed {
  readonly exercises: readonly string[];
}

/** A pupil is not told who else has it. */
export type OwnHomework = Omit<Itemised, 'pupilIds'>;

export const isSetTo = (
  { pupilIds }: Pick<Homework, 'pupilIds'>,
  pupilId: string,
): boolean => pupilIds?.includes(pupilId) ?? true;

/**
 * The names that its tries are recorded under. A guided game is one exercise.
 * "Ten of a theme" has none, nor has a lesson that this release lacks.
 */
export function exercisesIn(material: Material): string[] {
  if (material.kind === 'set') return askedIn(material.set).map(nameOf);
  const lesson = material.kind === 'lesson' && outlineOf(material.id);
  if (!lesson) return [];
  return lesson.steps.length === 0
    ? [lesson.id]
    : lesson.steps.map((step) => stepId(lesson, step));
}

/** If it is a test: the name that its badge is recorded under, like an exercise. */
export const badgesIn = (material: Subject): string[] =>
  material.kind === 'lesson' && stageTestedBy(material) ? [material.id] : [];
