// What a learner's levels need to know of the sets, without their exercises.

import { drawsOn, isInReach } from '../src/course/sets/draw.js';
import { shippedPuzzles } from './puzzle-modules.js';

/** @typedef {{ themes?: string[], moves?: number, fewest?: number, made?: { goal: { kind: string } }[] }} Source */

/** The ratings that part a skill's puzzles into quarters.
 * @param {Source} source @param {ReturnType<typeof shippedPuzzles>} puzzles */
function cutsOf(source, puzzles) {
  const ratings = puzzles
    .filter((it) => drawsOn(source, it))
    .filter(isInReach)
    .map(({ rating }) => rating);
  return [1, 2, 3].flatMap(
    (nth) => ratings[Math.floor((nth * ratings.length) / 4)] ?? [],
  );
}

/** @param {Source} source */
const isPlayedOut = ({ made = [] }) =>
  made.filter(({ goal }) => goal.kind === 'play-out' && !('idea' in goal))
    .length >
  made.length / 3;

/** @param {{ id: string, set?: Source | undefined }[]} lessons */
export function gradesOf(lessons) {
  const puzzles = shippedPuzzles();
  const drawn = lessons.flatMap(({ id, set }) =>
    set?.themes ? [[id, { ...set, cuts: cutsOf(set, puzzles) }]] : [],
  );
  return {
    drawn: Object.fromEntries(drawn),
    playedOut: lessons.flatMap(({ id, set = {} }) =>
      isPlayedOut(set) ? id : [],
    ),
  };
}
