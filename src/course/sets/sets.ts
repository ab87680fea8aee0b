// The exercises that follow a skill's lesson, from easy to hard.

import type { Exercise, Goal } from '../../exercise/exercise.ts';
import type { Puzzle } from '../../exercise/puzzles/puzzle.ts';
import { exerciseOfPuzzle } from '../../exercise/puzzles/puzzle-exercise.ts';
import { hashOf } from '../../text/hash.ts';
import loaders from '../compiled/sets.ts';
import { type Stage, stageOf } from '../outline.ts';
import { puzzlesOf } from '../puzzles/load.ts';
import type { Lesson } from '../schema.ts';
import { type Draft, spreadOver, withId } from './draft.ts';
import { isInReach, SET_SIZE } from './draw.js';
import { skillsIn, themesOf } from './grades.ts';

export interface SetItem {
  /** The lesson whose set it is from. */
  readonly skill: string;
  /** Its id is unique within that set, and stays the same. */
  readonly exercise: Exercise;
  readonly puzzle?: Puzzle;
}

type Drawn = NonNullable<Lesson['set']>;
type Source = Drawn | { readonly made: readonly Draft[] };
type Loader = () => Promise<{ default: Partial<Record<string, Source>> }>;

/** Every puzzle that a skill draws on, the easiest first. */
export async function puzzlesFor(skill: string): Promise<Puzzle[]> {
  const all = (await Promise.all(themesOf(skill).map(puzzlesOf))).flat();
  return [...new Map(all.map((it) => [it.id, it])).values()]
    .filter((it) => skillsIn(it).includes(skill))
    .sort((a, b) => a.rating - b.rating);
}

const drawn = async (skill: string): Promise<Puzzle[]> =>
  spreadOver((await puzzlesFor(skill)).filter(isInReach), SET_SIZE);

/** Empty, for a lesson that has none. Rejects if it cannot be fetched. */
export async function setOf(skill: string): Promise<SetItem[]> {
  const stage = stageOf({ id: skill })?.id ?? '';
  const sets = await (loaders as Partial<Record<string, Loader>>)[stage]?.();
  const source = sets?.default[skill];
  if (!source) return [];
  if ('made' in source)
    return source.made.map((it) => ({ skill, exercise: withId(it) }));
  return (await drawn(skill)).map((puzzle) => ({
    skill,
    exercise: exerciseOfPuzzle(puzzle),
    puzzle,
  }));
}

function withoutTheme(goal: Goal): Goal {
  switch (goal.kind) {
    case 'line':
      return goal.themes ? { ...goal, isMixed: true } : goal;
    case 'tactic':
      return { ...goal, trick: undefined };
    case 'play-out':
      return goal.idea ? { ...goal, isUnnamed: true } : goal;
    case 'move':
      return { ...goal, must: goal.must.filter((it) => it.kind !== 'way') };
    default:
      return goal;
  }
}

/** For a mixed set: the question does not say by which trick, or in which way. */
export const unnamed = (exercise: Exercise): Exercise => ({
  ...exercise,
  goal: withoutTheme(exercise.goal),
});

/** A stage's skills, from easy to hard, in no order that gives them away. */
export async function mixedSetOf({ lessons }: Stage): Promise<SetItem[]> {
  const skills = lessons.filter((it) => it.set);
  const share = Math.ceil(SET_SIZE / skills.length);
  const sets = await Promise.all(skills.map(({ id }) => setOf(id)));
  const placed = sets
    .flatMap((set) => [...spreadOver(set, share).entries()])
    .map(([round, item]) => ({ item, round, lot: hashOf(item.exercise.id) }))
    .sort((a, b) => a.round - b.round || a.lot - b.lot);
  const once = new Map(placed.map(({ item }) => [item.exercise.id, item]));
  return [...once.values()]
    .slice(0, SET_SIZE)
    .map((it) => ({ ...it, exercise: unnamed(it.exercise) }));
}
