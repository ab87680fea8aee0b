// What a teacher is told of a pupil.
import { STAGES } from '../../course/outline.ts';
import type { Topic } from '../../course/topics.ts';
import type { Commonest } from '../../learner/habits/commonest.ts';
import type { OwnGame } from '../../learner/habits/habits.ts';
import { nextLesson } from '../../learner/next-step.ts';
import { isDone } from '../../learner/progress.ts';
import type { Mistake } from '../../learner/schedule/mistake.ts';
import type { Assignment } from '../views.ts';
import {
  type Assigned,
  assignedTo,
  isComplete,
  type Logs,
  lessonTally,
  puzzlesSolved,
  type Tally,
} from './assignments.ts';
import { commonestMistake } from './commonest.ts';

/** Each list has the oldest first. */
export interface Work extends Logs {
  readonly games: readonly OwnGame[];
  readonly mistakes: readonly Mistake[];
  /** How many records were damaged, or from a newer release. */
  readonly unreadable: number;
}

export interface Report {
  readonly lessons: Tally;
  readonly badges: number;
  /** A lesson's id. Nothing once the course is through. */
  readonly next: string | undefined;
  readonly puzzles: number;
  readonly commonest: Commonest | undefined;
  readonly assigned: readonly Assigned[];
  readonly unreadable: number;
}

export function reportOn(
  work: Work,
  assignments: readonly Assignment[],
): Report {
  const { progress, attempts, games, mistakes, unreadable } = work;
  const tallies = STAGES.flatMap(({ lessons }) => lessons).map((it) =>
    lessonTally(progress, it),
  );
  const next = nextLesson(progress);
  return {
    lessons: { done: tallies.filter(isComplete).length, of: tallies.length },
    badges: STAGES.filter(({ test }) => isDone(progress, test.id)).length,
    next: next?.id,
    puzzles: puzzlesSolved(attempts),
    commonest: commonestMistake(games, mistakes),
    assigned: assignedTo(work, assignments),
    unreadable,
  };
}

/** The mistake that is the commonest of the most pupils. */
export function sharedMistake(reports: readonly Report[]) {
  const pupils = new Map<Topic, number>();
  for (const { topic } of reports.flatMap((it) => it.commonest ?? []))
    pupils.set(topic, (pupils.get(topic) ?? 0) + 1);
  const [first] = [...pupils].sort((a, b) => b[1] - a[1]);
  return first && { topic: first[0], pupils: first[1] };
}
