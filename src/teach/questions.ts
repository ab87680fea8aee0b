// An item, made ready for the runner.
import { lessonsAfter, stageTestedBy } from '../course/outline.ts';
import { puzzleCalled } from '../course/puzzles/load.ts';
import { setOf } from '../course/sets/sets.ts';
import type { Exercise } from '../exercise/exercise.ts';
import { exerciseOfPuzzle } from '../exercise/puzzles/puzzle-exercise.ts';
import { TERMS, type Terms } from '../exercise/run/terms.ts';
import { isPlayable } from './answer.ts';
import { nameOf } from './names.ts';
import { hasAnswer, type Item, isOwn, type OwnItem } from './set.ts';

export interface Question {
  readonly name: string;
  readonly exercise: Exercise;
  readonly terms: Terms;
}

type Found = Omit<Question, 'name'> | undefined;

/** A teacher wants to hear of an illegal move as much as of a bad one. */
const OWN_TERMS: Terms = { ...TERMS.game, testsRules: true };

export function exerciseOfOwn(item: OwnItem): Exercise {
  const { fen, played, comment, marks, moves, isAlone } = item;
  const goal = { kind: 'line', comment, marks, moves, isAlone } as const;
  return { id: nameOf(item), fen, played, goal };
}

async function stepCalled(lessonId = '', stepId = ''): Promise<Found> {
  const { lessonOf } = await import('../course/course.ts');
  const lesson = lessonOf(lessonId);
  const exercise = lesson?.steps.find(({ id }) => id === stepId);
  if (!lesson || !exercise) return undefined;
  const terms = TERMS[stageTestedBy(lesson) ? 'test' : 'lesson'];
  return { exercise, terms: { ...terms, untaught: lessonsAfter(lessonId) } };
}

async function problemCalled(skill = '', id = ''): Promise<Found> {
  const item = (await setOf(skill)).find((it) => it.exercise.id === id);
  const terms = { ...TERMS.lesson, untaught: lessonsAfter(skill) };
  return item && { exercise: item.exercise, terms };
}

async function borrowed(name: string): Promise<Found> {
  const [, kind, rest = ''] = /^(?:(puzzle|set):)?(.*)$/s.exec(name) ?? [];
  if (kind === 'set') return problemCalled(...rest.split('/'));
  if (!kind) return stepCalled(...rest.split('/'));
  const puzzle = await puzzleCalled(rest);
  return puzzle && { exercise: exerciseOfPuzzle(puzzle), terms: TERMS.game };
}

/** Nothing, for an item with no answer, a damaged one, or one that this release does not have. */
export async function questionOf(item: Item): Promise<Question | undefined> {
  if (!hasAnswer(item) || (isOwn(item) && !isPlayable(item))) return undefined;
  const found = isOwn(item)
    ? { exercise: exerciseOfOwn(item), terms: OWN_TERMS }
    : await borrowed(item.name);
  return found && { name: nameOf(item), ...found };
}
