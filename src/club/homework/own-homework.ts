// How a pupil stands with their homework, by the cells that their teacher sees.
import { isDone, type Progress } from '../../learner/progress.ts';
import type { Attempt } from '../../learner/schedule/attempt.ts';
import {
  type Cell,
  cellsOf,
  type Try,
  tallyOf,
  triesIn,
} from '../grid/tries.ts';
import { PUZZLES_ASSIGNED } from '../views.ts';
import { isPast, soonestFirst } from './due.ts';
import { badgesIn, type OwnHomework } from './homework.ts';
import { isComplete, puzzlesSolved, type Tally } from './tally.ts';

export interface Worked extends OwnHomework, Tally {
  /** Only whether each is solved or skipped: hints and wrong answers are not read. */
  readonly cells: readonly Cell[];
}

/** Some of it may have been done as practice. */
export const needsPractice = ({ material, exercises }: OwnHomework): boolean =>
  material.kind === 'puzzles' ||
  exercises.some((name) => /^(puzzle|set):/.test(name));

function tenOfTheme(work: OwnHomework, practice: readonly Attempt[]): Tally {
  const since = practice.filter(({ at }) => at >= work.countsFrom);
  const solved = puzzlesSolved(since, work.material.id);
  return { done: Math.min(solved, PUZZLES_ASSIGNED), of: PUZZLES_ASSIGNED };
}

/** The soonest first. Any that this release does not have is left out. */
export function workedOn(
  homework: readonly OwnHomework[],
  progress: Progress,
  practice: readonly Attempt[],
): Worked[] {
  const names = homework.flatMap(({ exercises }) => exercises);
  const byName = new Map(names.map((name) => [name, [] as Try[]]));
  for (const it of triesIn({ progress, practice }))
    byName.get(it.exercise)?.push(it);
  return homework
    .map((work) => {
      const { material, exercises, countsFrom } = work;
      const tries = exercises.flatMap((name) => byName.get(name) ?? []);
      const cells = cellsOf(tries, exercises, countsFrom);
      const isTheme = material.kind === 'puzzles';
      const tally = isTheme ? tenOfTheme(work, practice) : tallyOf(cells);
      const hasBadge = badgesIn(material).some((id) =>
        isDone(
          progress.filter(({ at }) => at >= countsFrom),
          id,
        ),
      );
      return { ...work, ...tally, hasBadge, cells };
    })
    .filter(({ of }) => of > 0)
    .sort(soonestFirst);
}

/** Work without a date stays to be done, however old it is. */
export function shelved(all: readonly Worked[], today: string) {
  const isOld = (it: Worked) =>
    isPast(it, today) && (it.due !== null || isComplete(it));
  const current = all.filter((it) => !isOld(it));
  return {
    toDo: current.filter((it) => !isComplete(it)),
    done: current.filter(isComplete),
    earlier: all.filter(isOld).sort((a, b) => b.setAt - a.setAt),
  };
}

/** A new exercise, else one that was skipped, else past the end. */
export function takeUpAt(
  cells: readonly Cell[],
  canOpen: (index: number) => boolean,
): number {
  const open = [...cells.keys()].filter(
    (i) => !cells[i]?.isSolved && canOpen(i),
  );
  return open.find((i) => !cells[i]?.isSkipped) ?? open[0] ?? cells.length;
}

/** The next that is not solved, else past the end. */
export function onFrom(cells: readonly Cell[], index: number): number {
  const next = cells.findIndex((it, i) => i > index && !it.isSolved);
  return next < 0 ? cells.length : next;
}
