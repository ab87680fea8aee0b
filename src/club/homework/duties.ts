// A class's homework, seen a pupil at a time.
import type { ClassResults } from '../calls/grid.ts';
import { type Result, resultOf } from '../grid/grid.ts';
import { endOfDay } from './due.ts';
import type { Listed } from './homework.ts';
import { isComplete, type Tally } from './tally.ts';

export interface Duty {
  readonly homework: Listed;
  readonly result: Result;
  /** `open` has no date, and `coming` one that has not passed. */
  readonly state: 'done' | 'overdue' | 'open' | 'coming';
}

function stateOf({ due }: Listed, result: Result, now: number): Duty['state'] {
  if (isComplete(result)) return 'done';
  if (!due) return 'open';
  return now < endOfDay(due) ? 'coming' : 'overdue';
}

/** The oldest first. Work with nothing in it to do is left out. */
export function dutiesOf(all: ClassResults, pupilId: string, now: number) {
  const place = all.pupilIds.indexOf(pupilId);
  return all.homework.flatMap((homework): Duty | [] => {
    const result = resultOf(homework.results[place] ?? []);
    if (result.of === 0) return [];
    return { homework, result, state: stateOf(homework, result, now) };
  });
}

export const countOf = (duties: readonly Duty[], state: Duty['state']) =>
  duties.filter((it) => it.state === state).length;

/** Work that is not yet due counts only once it is done. */
export const handedIn = (duties: readonly Duty[]): Tally => ({
  done: countOf(duties, 'done'),
  of: duties.length - countOf(duties, 'coming'),
});

/** How many have finished it, of the pupils who have it. */
export function finishedBy(
  results: readonly (readonly number[] | null)[] = [],
): Tally {
  const all = results.flatMap((it) => (it ? resultOf(it) : []));
  return { done: all.filter(isComplete).length, of: all.length };
}
