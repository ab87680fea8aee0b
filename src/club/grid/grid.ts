// A class's work on one piece of homework: pupils down, exercises across.

import type { Tally } from '../homework/tally.ts';
import type { Named } from '../views.ts';
import {
  type Cell,
  cellOf,
  type Deed,
  STATES,
  type State,
  untilSolved,
} from './tries.ts';

export interface GridCell extends Cell {
  /** It was solved, or last tried, after the day that it was due. */
  readonly isLate: boolean;
}

export function gridCellOf(
  deeds: readonly Deed[],
  lateFrom = Infinity,
): GridCell {
  const last = untilSolved(deeds).at(-1);
  return { ...cellOf(deeds), isLate: !!last && last.at >= lateFrom };
}

/** A wrong answer, and who gave it. */
export interface Slip {
  readonly answer: string;
  readonly pupilIds: readonly string[];
}

const SQUARES = /^[a-h][1-8]( [a-h][1-8])+$/;

/** The same squares may be marked in any order. */
const tidied = (answer: string) =>
  SQUARES.test(answer) ? answer.split(' ').sort().join(' ') : answer.trim();

/** The commonest first: a pupil counts once for each, and ties go to what was tried first. */
export function slipsIn(
  column: readonly { pupilId: string; deeds: readonly Deed[] }[],
): Slip[] {
  const slips = new Map<string, { pupilIds: string[]; places: number }>();
  for (const { pupilId, deeds } of column) {
    const own = untilSolved(deeds).flatMap((it) =>
      it.kind === 'wrong' ? tidied(it.answer) : [],
    );
    for (const [place, answer] of [...new Set(own)].entries()) {
      const slip = slips.get(answer) ?? { pupilIds: [], places: 0 };
      slip.pupilIds.push(pupilId);
      slip.places += place;
      slips.set(answer, slip);
    }
  }
  return [...slips]
    .sort(
      ([, a], [, b]) =>
        b.pupilIds.length - a.pupilIds.length || a.places - b.places,
    )
    .map(([answer, { pupilIds }]) => ({ answer, pupilIds }));
}

export interface Commonest {
  readonly exercise: string;
  readonly answer: string;
  /** Of pupils. */
  readonly count: number;
}

export interface GridRow extends Named {
  /** Places in the grid's `cells`. */
  readonly cells: readonly number[];
  readonly hasBadge?: boolean;
  /** Only for "ten of a theme", where each pupil meets other puzzles. */
  readonly exercises?: readonly string[];
}

export interface Grid {
  readonly exercises: readonly string[];
  /** Each different cell once, since a grid has thousands and few differ. */
  readonly cells: readonly GridCell[];
  readonly rows: readonly GridRow[];
  /** For each exercise that has had a wrong answer. */
  readonly commonest: readonly Commonest[];
  /** Earlier work is still being counted, as after a restore. */
  readonly isBehind: boolean;
}

/** How one pupil has fared with one piece of homework. */
export type Result = Tally & Readonly<Record<State, number>>;

export function resultIn(cells: readonly Cell[], of: number): Result {
  const done = Math.min(of, cells.filter((it) => it.isSolved).length);
  const counts = STATES.map((state) => [
    state,
    cells.filter((it) => it.state === state).length,
  ]);
  return { done, of, ...Object.fromEntries(counts) };
}

const PACKED = ['done', 'of', ...STATES] as const;

/** As it travels. */
export const packed = (result: Result): number[] => [
  ...PACKED.map((key) => result[key]),
  ...(result.hasBadge ? [1] : []),
];

export const resultOf = (numbers: readonly number[]) =>
  ({
    ...Object.fromEntries(PACKED.map((key, i) => [key, numbers[i] ?? 0])),
    ...(numbers.length > PACKED.length && { hasBadge: true }),
  }) as Result;

/** How many pieces of homework one call gives results for. */
export const RESULTS_AT_ONCE = 40;
