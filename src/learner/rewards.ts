// What a learner has to show for a stage.
import type { Outline, Stage } from '../course/outline.ts';
import { gameAfter } from '../course/small-games.ts';
import { isDone, isThrough, type Progress, starsOf } from './progress.ts';
import { gameStars } from './small-games.ts';

/** When its badge was first won, on any device. */
export function badgeWonAt(progress: Progress, { test }: Stage) {
  const wins = progress.filter((it) => isDone([it], test.id));
  return wins.length > 0 ? Math.min(...wins.map(({ at }) => at)) : undefined;
}

/** From its lessons and its little games. */
export function starsIn(progress: Progress, { lessons }: Stage): number {
  return lessons.reduce((all, lesson) => {
    const game = gameAfter(lesson);
    const more = game ? gameStars(progress, game) : 0;
    return all + starsOf(progress, lesson) + more;
  }, 0);
}

/** The next step towards its badge. */
export const wayToBadge = (progress: Progress, stage: Stage): Outline =>
  stage.lessons.find((it) => !isThrough(progress, it)) ?? stage.test;
