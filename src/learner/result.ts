// What the latest go at a lesson or a test came to.
import type { Outline } from '../course/outline.ts';
import {
  beforeLatestGo,
  doneSteps,
  isDone,
  type Progress,
  passMark,
  starsOf,
  testScore,
} from './progress.ts';

/** `starred`: it earned a star. `looked`: nothing in it was solved, or it is unfinished. */
export function lessonResult(progress: Progress, lesson: Outline) {
  const before = beforeLatestGo(progress, lesson);
  const stars = starsOf(progress, lesson);
  if (stars > starsOf(before, lesson))
    return { kind: 'starred', stars } as const;
  const solved = doneSteps(progress.slice(before.length), lesson);
  const kind = stars > 0 && solved.length > 0 ? 'repeated' : 'looked';
  return { kind, stars } as const;
}

/** `kept`: it fell short, with the badge already won. */
export function testResult(progress: Progress, test: Outline) {
  const [score, needed] = [testScore(progress, test), passMark(test)];
  const facts = { score, needed, count: test.steps.length };
  const hadBadge = isDone(beforeLatestGo(progress, test), test.id);
  if (score >= needed)
    return { kind: hadBadge ? 'passed-again' : 'won', ...facts } as const;
  const kind = isDone(progress, test.id) ? 'kept' : 'not-yet';
  return { kind, ...facts } as const;
}
