// Adoube's exercises that a set may borrow, each under the name that `questionOf` opens.

import { puzzlesOf } from '../../course/puzzles/load.ts';
import { setOf } from '../../course/sets/sets.ts';
import type { Exercise } from '../../exercise/exercise.ts';
import { problemName } from '../../exercise/names.ts';
import { exerciseOfPuzzle } from '../../exercise/puzzles/puzzle-exercise.ts';

export interface Offer {
  readonly name: string;
  readonly exercise: Exercise;
}

export async function stepsOnOffer(lesson: string): Promise<Offer[]> {
  const { lessonOf } = await import('../../course/course.ts');
  const steps = lessonOf(lesson)?.steps ?? [];
  return steps.map((exercise) => ({
    name: `${lesson}/${exercise.id}`,
    exercise,
  }));
}

/** The easiest first. A puzzle has one name, whichever sets draw on it. */
export const practiceOnOffer = async (skill: string): Promise<Offer[]> =>
  (await setOf(skill)).map(({ exercise, puzzle }) => ({
    name: puzzle ? exercise.id : problemName(skill, exercise.id),
    exercise,
  }));

/** The easiest first. */
export const puzzlesOnOffer = async (theme: string): Promise<Offer[]> =>
  (await puzzlesOf(theme))
    .map((puzzle) => exerciseOfPuzzle(puzzle))
    .map((exercise) => ({ name: exercise.id, exercise }));
