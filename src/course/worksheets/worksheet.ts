// A task, worded for paper. It knows only the mechanics, so any lesson prints.

import common from '#words/common';
import say from '#words/worksheets';
import { describeScene } from '../../exercise/describe-scene.ts';
import type { Exercise } from '../../exercise/exercise.ts';
import { boardAfter, describeExhibit } from '../../exercise/exhibit.ts';
import { wordsUnder } from '../../exercise/own-words.ts';
import type { Scene, Task } from '../../exercise/task.ts';
import { taskOf } from '../../exercise/task-of.ts';
import { tellPrompt } from '../../exercise/tell/lines.ts';
import { tellOption, tellQuestion } from '../../exercise/tell/tell.ts';
import { onPaper } from '../../words/language.ts';
import { sentences } from '../../words/sentences.ts';
import type { Lesson } from '../course.ts';
import { answerTo } from './answers.ts';

export interface Problem {
  readonly scene: Scene;
  /** Of the diagram, for someone who cannot see it. */
  readonly description: string;
  /** Whose move it is, or else whose side of the board. */
  readonly side: string;
  readonly ask: string;
  readonly text: string;
  /** What to do with the pencil. */
  readonly instruction: string;
  /** To be circled. */
  readonly options: readonly string[];
  /** How many ruled lines to write on. */
  readonly lines: number;
  readonly answer: string;
  readonly reason: string;
  readonly others: string | undefined;
  /** For the key of a mixed set: the title of the lesson that teaches it. */
  readonly lesson?: string | undefined;
  /** For the key of a teacher's own: its title, and their comments on its moves. */
  readonly title?: string | undefined;
  readonly notes?: readonly string[];
  /** Its marks are a teacher's, and mean what the teacher says. */
  readonly isOwn?: boolean;
}

type Response = Pick<Problem, 'instruction' | 'lines'>;

function responseTo(task: Task): Response {
  switch (task.mechanic) {
    case 'move': {
      const moves = task.solve(task.situation, []).length;
      return {
        instruction: say('draw-moves', { moves }),
        lines: Math.min(moves, 2),
      };
    }
    case 'mark':
      return { instruction: say('circle-squares', task), lines: 0 };
    case 'choose':
      return { instruction: say('circle-option'), lines: 0 };
    case 'place':
      return { instruction: say('draw-pieces'), lines: 2 };
    case 'type':
      return { instruction: say('write-answer'), lines: 1 };
    case 'play':
      return task.question.kind === 'play-out' && task.question.idea
        ? { instruction: say('draw-moves', { moves: 1 }), lines: 1 }
        : { instruction: say('play-a-partner'), lines: 2 };
  }
}

/** On the screen a line's headline is whose move it is, which paper says apart. */
export function askedOf(task: Task) {
  const { question, scene } = task;
  const told = tellQuestion(task);
  if (question?.kind !== 'find-the-line') return told;
  const { ask, news } = tellPrompt(question, scene.orientation);
  return { ...told, ask, caption: news };
}

/** Paper cannot step through a game, so it shows how the game ended. */
function sceneFor(task: Task): Scene {
  const { scene } = task;
  if (task.mechanic === 'move') return { ...scene, stars: task.stars };
  const score = scene.exhibit?.score;
  return score?.at === 0
    ? { ...scene, ...boardAfter(score, score.steps.length) }
    : scene;
}

function wordProblem(exercise: Exercise): Problem {
  const task = taskOf(exercise);
  const own = wordsUnder(exercise.words);
  const scene = sceneFor(task);
  const { exhibit, orientation } = scene;
  const { ask, hint, caption, spoken } = askedOf(task);
  const {
    answer,
    others,
    reason = '',
  } = answerTo(task, exercise.goal, own.hint ?? hint);
  return {
    scene,
    description: describeScene(scene, spoken),
    side:
      'situation' in task
        ? common('to-move', { color: task.situation.turn })
        : say('you-are', { color: orientation }),
    ask,
    text: sentences(own.say, caption, exhibit && describeExhibit(exhibit)),
    ...responseTo(task),
    options:
      task.mechanic === 'choose'
        ? task.options.map((it) => tellOption(task, it))
        : [],
    answer,
    others,
    reason: own.done ?? reason,
  };
}

export const problemOf = (exercise: Exercise): Problem =>
  onPaper(() => wordProblem(exercise));

export const worksheetOf = ({ steps }: Lesson): Problem[] =>
  steps.map(problemOf);
