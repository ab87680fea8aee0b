// What comes next on the path.
import type { Lesson, Stage } from '../course/course.ts';
import { COURSE, STAGES, stageTestedBy } from '../course/course.ts';
import { gameAfter, type SmallGame } from '../course/small-games.ts';
import { lessonsToLookAt } from './look-again.ts';
import {
  isBegun,
  isDone,
  isThrough,
  type Progress,
  resumeTestAt,
} from './progress.ts';
import { hasPlayed } from './small-games.ts';

export interface Next {
  /** `again`: a lesson behind a miss in a test that won no badge. */
  readonly kind: 'lesson' | 'again' | 'test';
  readonly lesson: Lesson;
  readonly stage: Stage;
  /** A little game that is on offer first. Going on to the lesson declines it. */
  readonly game?: SmallGame | undefined;
}

/** The little game on the way to a lesson, until either has been tried. */
function gameBefore(progress: Progress, lesson: Lesson) {
  const before = COURSE[COURSE.indexOf(lesson) - 1];
  if (!before || !isThrough(progress, before)) return undefined;
  const game = gameAfter(before);
  const isPast =
    !game || hasPlayed(progress, game) || isBegun(progress, lesson);
  return isPast ? undefined : game;
}

/** Since this test was last taken, something further on has been. */
function isLeftBehind(progress: Progress, test: Lesson): boolean {
  const latest = progress.findLastIndex((it) => isBegun([it], test));
  const since = progress.slice(latest + 1);
  const later = COURSE.slice(COURSE.indexOf(test) + 1);
  return later.some((it) => isBegun(since, it));
}

function nextIn(
  progress: Progress,
  stage: Stage,
  knowsMoves: boolean,
): Next | undefined {
  const { lessons, test } = stage;
  if (isDone(progress, test.id)) return undefined;
  if (isThrough(progress, test)) {
    if (isLeftBehind(progress, test)) return undefined;
    const isRetaking = resumeTestAt(progress, test) > 0;
    const [lesson] = isRetaking ? [] : lessonsToLookAt(progress, test);
    if (lesson) return { kind: 'again', lesson, stage };
  } else if (!knowsMoves) {
    const lesson = lessons.find((it) => !isThrough(progress, it));
    if (lesson) return { kind: 'lesson', lesson, stage };
  }
  return { kind: 'test', lesson: test, stage };
}

/**
 * Nothing once the course is through. A badge skips its stage, and someone who
 * knows the moves gets the tests alone. A test that won no badge leads to the
 * lessons behind its misses and then back to itself, unless the learner goes on.
 */
export function whatNext(
  progress: Progress,
  knowsMoves = false,
): Next | undefined {
  for (const stage of STAGES) {
    const next = nextIn(progress, stage, knowsMoves);
    if (next) return { ...next, game: gameBefore(progress, next.lesson) };
  }
  return undefined;
}

export const nextLesson = (progress: Progress, knowsMoves = false) =>
  whatNext(progress, knowsMoves)?.lesson;

/** What follows on. After a test taken without its lessons, the next test. */
export function lessonAfter(
  progress: Progress,
  lesson: Lesson,
): Lesson | undefined {
  const later = COURSE.slice(COURSE.indexOf(lesson) + 1);
  const stage = stageTestedBy(lesson);
  const isSkipping =
    stage && !stage.lessons.some((it) => isThrough(progress, it));
  return isSkipping ? later.find(stageTestedBy) : later[0];
}
