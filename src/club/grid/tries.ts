// What one pupil did with one exercise. The pupil's page and the teacher's read it alike.
import { problemName, puzzleName } from '../../exercise/names.ts';
import type { RunResult } from '../../exercise/outcome.ts';
import type { Entry } from '../../learner/progress.ts';
import type { Attempt } from '../../learner/schedule/attempt.ts';
import type { Tally } from '../homework/tally.ts';

export type Deed = { readonly at: number } & (
  | { readonly kind: RunResult | 'hint' }
  | { readonly kind: 'wrong'; readonly answer: string }
);

export type Try = Deed & { readonly exercise: string };

type Noted = Pick<Try, 'exercise' | 'at'>;

/** By kind of record. */
export interface TryLogs {
  readonly progress?: readonly Entry[];
  readonly practice?: readonly Attempt[];
  readonly wrongAnswers?: readonly (Noted & { readonly answer: string })[];
  readonly hints?: readonly Noted[];
}

function practised(attempt: Attempt): Try[] {
  if (attempt.kind !== 'puzzle' && attempt.kind !== 'set') return [];
  const exercise =
    attempt.kind === 'puzzle'
      ? puzzleName(attempt.puzzle.id)
      : problemName(attempt.skill, attempt.exercise);
  return [{ exercise, at: attempt.at, kind: attempt.result }];
}

/** In no order. */
export function triesIn(logs: TryLogs): Try[] {
  const { progress = [], practice = [], wrongAnswers = [], hints = [] } = logs;
  return [
    ...progress.map(({ step, at, result }) => ({
      exercise: step,
      at,
      kind: result,
    })),
    ...practice.flatMap(practised),
    ...wrongAnswers.map(
      ({ exercise, at, answer }): Try => ({
        exercise,
        at,
        kind: 'wrong',
        answer,
      }),
    ),
    ...hints.map(({ exercise, at }): Try => ({ exercise, at, kind: 'hint' })),
  ];
}

export const isSuccess = ({ kind }: Deed): boolean =>
  kind === 'solved' || kind === 'helped';

const ORDER = ['hint', 'missed', 'wrong', 'skipped', 'helped', 'solved'];

export const inOrder = <T extends Deed>(deeds: readonly T[]): T[] =>
  deeds.toSorted(
    (a, b) => a.at - b.at || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );

/** All up to the first success. After it the answer is known, so the rest tells little. */
export function untilSolved<T extends Deed>(deeds: readonly T[]): T[] {
  const sorted = inOrder(deeds);
  const end = sorted.findIndex(isSuccess);
  return end < 0 ? sorted : sorted.slice(0, end + 1);
}

export const STATES = [
  'right',
  'helped',
  'wrong',
  'skipped',
  'unreached',
] as const;

export type State = (typeof STATES)[number];

export interface Cell {
  /** `helped` with no hints was done the long way, or on a page that recorded none. */
  readonly state: State;
  /** In the end, however it began. */
  readonly isSolved: boolean;
  readonly isSkipped: boolean;
  /** Zero even for `wrong`, if only the miss was recorded. */
  readonly wrongs: number;
  readonly hints: number;
}

/** Of the tries that count, at one exercise, in any order. */
export function cellOf(deeds: readonly Deed[]): Cell {
  const go = untilSolved(deeds);
  const count = (kind: Deed['kind']) =>
    go.filter((it) => it.kind === kind).length;
  const [wrongs, hints] = [count('wrong'), count('hint')];
  const [isSolved, isSkipped] = [go.some(isSuccess), count('skipped') > 0];

  function state(): State {
    // A puzzle's last hint is recorded as a miss, though nothing wrong was tried.
    if (wrongs > 0 || (count('missed') > 0 && hints === 0)) return 'wrong';
    if (isSkipped && !isSolved) return 'skipped';
    if (hints > 0 || count('helped') > 0) return 'helped';
    return isSolved ? 'right' : 'unreached';
  }

  return { state: state(), isSolved, isSkipped, wrongs, hints };
}

/** A cell for each exercise, from one pupil's tries at anything. */
export function cellsOf(
  tries: readonly Try[],
  exercises: readonly string[],
  countsFrom: number,
): Cell[] {
  const own = new Map(exercises.map((name) => [name, [] as Try[]]));
  for (const it of tries)
    if (it.at >= countsFrom) own.get(it.exercise)?.push(it);
  return exercises.map((name) => cellOf(own.get(name) ?? []));
}

export const tallyOf = (cells: readonly Cell[]): Tally => ({
  done: cells.filter(({ isSolved }) => isSolved).length,
  of: cells.length,
});
