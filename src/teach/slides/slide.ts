// An item, made ready for the projector. Nothing here knows its answer.
import type { Color, Position } from 'adoube/rules';
import { boardAfter } from '../../exercise/exhibit.ts';
import { wordsUnder } from '../../exercise/own-words.ts';
import { TERMS } from '../../exercise/run/terms.ts';
import type { Situation } from '../../exercise/situation.ts';
import type { Scene, Task } from '../../exercise/task.ts';
import { firstSceneOf } from '../../exercise/task.ts';
import { taskOf } from '../../exercise/task-of.ts';
import { tellPrompt } from '../../exercise/tell/lines.ts';
import { tellOption, tellQuestion } from '../../exercise/tell/tell.ts';
import { onPaper } from '../../words/language.ts';
import { sentences } from '../../words/sentences.ts';
import { nameOf } from '../names.ts';
import { exerciseOfOwn, type Question, questionOf } from '../questions.ts';
import { hasAnswer, type Item, isOwn } from '../set.ts';
import { type Picture, treeOf } from './pictures.ts';

export interface Slide extends Question {
  readonly item: Item;
  readonly task: Task;
}

async function questionIn(item: Item): Promise<Question | undefined> {
  if (!isOwn(item) || hasAnswer(item)) return questionOf(item);
  const exercise = exerciseOfOwn({ ...item, moves: [] });
  return { name: nameOf(item), exercise, terms: TERMS.game };
}

/** Nothing, for an item that this release lacks or cannot play. */
export async function slideOf(item: Item): Promise<Slide | undefined> {
  const question = await questionIn(item);
  try {
    return question && { ...question, item, task: taskOf(question.exercise) };
  } catch {
    return undefined;
  }
}

const situationIn = (task: Task): Situation | undefined =>
  'situation' in task ? task.situation : undefined;

interface Standing {
  readonly scene: Scene;
  readonly turn?: Color | undefined;
  readonly position?: Position | undefined;
}

/** The board on which the question is asked. */
export function standingIn({ task }: Slide): Standing {
  const { turn, position } = situationIn(task) ?? {};
  return { scene: firstSceneOf(task), turn, position };
}

/** A line's own headline is whose move it is, which a slide says apart. */
export function wordsOf({ task, exercise }: Slide) {
  const { question, scene } = task;
  const { say } = wordsUnder(exercise.words);
  if (question.kind === 'find-the-line') {
    const { ask, news } = tellPrompt(question, scene.orientation);
    return { headline: ask, text: sentences(say, news) };
  }
  const { ask, caption, spoken } = tellQuestion(task);
  return { headline: ask, text: sentences(say, caption), spoken };
}

/** A game that the question is about is played through first. */
function scorePictures(first: Picture): Picture[] {
  const score = first.scene.exhibit?.score;
  if (score?.at !== 0 || score.isToPlay) return [];
  return score.steps.map((_, i) => {
    const exhibit = { ...first.scene.exhibit, score: { ...score, at: i + 1 } };
    const scene = { ...first.scene, ...boardAfter(score, i + 1), exhibit };
    return { ...first, scene };
  });
}

/** All that may be seen without asking for the answer. */
export function askedPictures(slide: Slide): Picture[] {
  const { item, task } = slide;
  const standing = standingIn(slide);
  if (isOwn(item) && !hasAnswer(item)) {
    const { title = '', comment = '' } = item;
    const words = { headline: title || comment, text: title && comment };
    const start = situationIn(task);
    const game = start ? treeOf(standing.scene, start, item.moves, 'game') : [];
    return [{ ...standing, ...words }, ...game];
  }
  const options =
    task.mechanic === 'choose'
      ? task.options.map((it) => tellOption(task, it))
      : undefined;
  // In the words of a worksheet, since nobody taps a projector.
  const first = { ...standing, ...onPaper(() => wordsOf(slide)), options };
  return [first, ...scorePictures(first)];
}
