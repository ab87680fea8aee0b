// A progress log cut down to a size that the course bounds. Of entries alike
// but for their time only the latest stays, which changes no lesson's standing.
import {
  OUTLINES,
  type Outline,
  STAGES,
  stageTestedBy,
} from '../../course/outline.ts';
import { RESULTS, type RunResult } from '../../exercise/outcome.ts';
import { nextLesson } from '../../learner/next-step.ts';
import {
  type Entry,
  isDone,
  type Progress,
  placementStep,
  stepId,
} from '../../learner/progress.ts';
import { LESSONS, type OnThePath, type Report } from './report.ts';

/** By step and result, when it last happened. */
export type Footprints = Readonly<
  Record<string, Readonly<Partial<Record<RunResult, number>>>>
>;

const FURTHEST = 3;

const OF_LESSONS = OUTLINES.flatMap((lesson) => [
  ...lesson.steps.map((step) => stepId(lesson, step)),
  lesson.id,
]);

/** In teaching order, which settles the order of entries made at one time. */
export const KNOWN_STEPS: ReadonlySet<string> = new Set([
  ...[...OF_LESSONS, ...STAGES.map(({ id }) => id)].map(placementStep),
  ...OF_LESSONS,
]);

/** Entries may come in any order, and twice. */
export function withSteps(prints: Footprints, entries: Progress): Footprints {
  const all = { ...prints };
  for (const { step, result, at } of entries) {
    if (!KNOWN_STEPS.has(step)) continue;
    const latest = Math.max(at, all[step]?.[result] ?? at);
    all[step] = { ...all[step], [result]: latest };
  }
  return all;
}

export function withBadges(badges: Report['badges'], entries: Progress) {
  const all = { ...badges };
  for (const entry of entries) {
    const stage = stageTestedBy({ id: entry.step });
    if (stage && isDone([entry], entry.step))
      all[stage.id] = Math.min(entry.at, all[stage.id] ?? entry.at);
  }
  return all;
}

const entriesAt = (prints: Footprints, step: string): Entry[] =>
  RESULTS.flatMap((result) => {
    const at = prints[step]?.[result];
    return at === undefined ? [] : { step, result, at };
  });

/** Every step is solved, or its game has been played. */
function isFinished(prints: Footprints, lesson: Outline): boolean {
  const steps = lesson.steps.map((step) => stepId(lesson, step));
  const needed = steps.length > 0 ? steps : [lesson.id];
  return needed.every((step) => isDone(entriesAt(prints, step), step));
}

export function onThePath(prints: Footprints, knowsMoves = false): OnThePath {
  const done = LESSONS.filter((lesson) => isFinished(prints, lesson));
  const progress = [...KNOWN_STEPS]
    .flatMap((step) => entriesAt(prints, step))
    .sort((a, b) => a.at - b.at);
  return {
    lessons: done.length,
    furthest: done.slice(-FURTHEST).map(({ id }) => id),
    begun: STAGES.filter((stage) =>
      stage.lessons.some((it) => done.includes(it)),
    ).map(({ id }) => id),
    next: nextLesson(progress, knowsMoves)?.id,
  };
}
