// Work that a teacher has set.
import type { OwnSet } from '../../teach/set.ts';
import type { Assignment } from '../views.ts';

/** A set is a copy, as it stood when it was set. */
export type Material =
  | Assignment
  | { readonly kind: 'set'; readonly id: string; readonly set: OwnSet };

export interface Homework {
  readonly id: string;
  readonly material: Material;
  /** Nothing for the whole class, whoever joins it later included. */
  readonly pupilIds: readonly string[] | null;
  /** A day, such as 2027-01-15. */
  readonly due: string | null;
  /** Tries before this time do not count. Zero, if earlier work does. */
  readonly countsFrom: number;
  readonly setAt: number;
}
