// Each set has four grades, from easy to hard. This loads none of its exercises.
import type { Puzzle } from '../../exercise/puzzles/puzzle.ts';
import compiled from '../compiled/grades.ts';
import { drawsOn } from './draw.js';

export const GRADES = 4;

interface Drawn {
  readonly themes: readonly string[];
  readonly fewest?: number;
  readonly moves?: number;
  /** The ratings at which the second, third and fourth grades begin. */
  readonly cuts: readonly number[];
}

const { drawn, playedOut } = compiled as {
  drawn: Record<string, Drawn>;
  playedOut: string[];
};

const DRAWN = new Map(Object.entries(drawn));

/** None, if its set is not drawn from the puzzles. */
export const themesOf = (skill: string): readonly string[] =>
  DRAWN.get(skill)?.themes ?? [];

/** Its positions take many moves each. */
export const isPlayedOut = (skill: string): boolean =>
  playedOut.includes(skill);

/** The grade of a puzzle with this rating. A skill without puzzles gives 1. */
export const gradeAt = (skill: string, rating: number): number =>
  1 + (DRAWN.get(skill)?.cuts.filter((cut) => cut <= rating).length ?? 0);

export const skillsIn = (puzzle: Puzzle): string[] =>
  [...DRAWN].flatMap(([skill, set]) => (drawsOn(set, puzzle) ? skill : []));
