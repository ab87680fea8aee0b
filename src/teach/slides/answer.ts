// A slide's answer, a press at a time. It asks the task's own judge.
import type { Move } from 'adoube/rules';
import say from '#words/slides';
import { isSameMove } from '../../analysis/tactics/steps.ts';
import { sketchOf } from '../../coach/finding.ts';
import { answerTo } from '../../course/worksheets/answers.ts';
import type { Aids } from '../../exercise/aids.ts';
import { wordsUnder } from '../../exercise/own-words.ts';
import { moveNamed } from '../../exercise/puzzles/tree.ts';
import { reduce, startRun } from '../../exercise/run/reduce.ts';
import type { Run } from '../../exercise/run/run.ts';
import type { MoveTask, PlayTask } from '../../exercise/task.ts';
import { tellRun } from '../../exercise/tell/run.ts';
import { tellQuestion } from '../../exercise/tell/tell.ts';
import { writeMoves } from '../../exercise/typed-move.ts';
import { sentences } from '../../words/sentences.ts';
import { givenPicture, givenTo, playOn, verdictPictures } from './given.ts';
import { labelOf, type Picture, pictureAfter, treeOf } from './pictures.ts';
import { type Slide, standingIn } from './slide.ts';

const asAnswer = (picture: Picture): Picture => ({
  label: labelOf('answer', picture.scene.orientation),
  ...picture,
  tone: 'good',
});

/** The move that led from one run to the next, with what the coach says of it. */
function movePictures(slide: Slide, before: Run, run: Run): Picture[] {
  if (!before.situation || !run.situation) return [];
  const { turn } = before.situation;
  const moved = pictureAfter(slide.task.scene, before.situation, run.situation);
  const label = labelOf(before.due ? 'reply' : 'answer', turn);
  const named = { ...moved, label, tone: 'good' } as const;
  if (!run.verdict) {
    const { scene, words } = tellRun(run);
    return [{ ...named, scene, text: run.reply ? words.text : '' }];
  }
  const [first = named, ...rest] = verdictPictures(slide, run);
  const { scene, text } = first;
  return [{ ...named, scene, text }, ...rest.map(asAnswer)];
}

function solution(slide: Slide, task: MoveTask): Picture[] {
  let run = startRun(task, slide.terms);
  return task.solve(task.situation, []).flatMap((move) => {
    const before = run;
    run = playOn(run, move);
    return movePictures(slide, before, run);
  });
}

/** The first moves that the judge also takes, which no author has shown. */
function alsoRight(slide: Slide, task: MoveTask, shown: readonly Move[]) {
  const others = task.situation
    .moves()
    .filter((move) => !shown.some((it) => isSameMove(move, it)))
    .flatMap((move) => givenTo(slide, writeMoves([move])) ?? [])
    .filter((it) => it.run.verdict?.outcome === 'right' || it.run.due);
  if (others.length === 0) return [];
  const standing = standingIn(slide);
  const arrows = others.flatMap(({ sketch }) => sketch.arrows);
  const picture: Picture = {
    ...standing,
    scene: { ...standing.scene, sketch: sketchOf([], arrows) },
    label: labelOf('also-right', task.situation.turn),
    tone: 'good',
    headline: say('other-moves', { moves: others.map((it) => it.headline) }),
    text: '',
  };
  return [picture];
}

function movesAnswer(slide: Slide, task: MoveTask): Picture[] {
  const { goal, words } = slide.exercise;
  const { scene, situation } = task;
  const best = task.solve(situation, []).slice(0, 1);
  if (goal.kind !== 'line' || goal.themes) {
    const tries = ('instead' in goal && goal.instead) || [];
    return [
      ...solution(slide, task),
      ...alsoRight(slide, task, best),
      ...tries.flatMap((it) => treeOf(scene, situation, it, 'wrong')),
    ];
  }
  const foreseen = (goal.moves[0]?.instead ?? []).flatMap(
    ([it]) => (it && moveNamed(situation, it.move)) ?? [],
  );
  const { done } = wordsUnder(words);
  const tree = treeOf(scene, situation, goal.moves, 'answer').map((it, i) =>
    i === goal.moves.length - 1 && done ? { ...it, text: done } : it,
  );
  return [...tree, ...alsoRight(slide, task, [...best, ...foreseen])];
}

const hintOf = ({ task, exercise }: Slide) =>
  wordsUnder(exercise.words).hint ?? tellQuestion(task).hint;

/** A game has no one answer: it gets a plan and a good first move. */
async function playAnswer(slide: Slide, task: PlayTask, aids: Aids) {
  const hints = await task.hints(task.situation, aids).catch(() => []);
  const hint = hints.at(-1);
  const given =
    hint?.kind === 'try-this' && givenTo(slide, writeMoves([hint.move]));
  const picture = given
    ? givenPicture(slide, given)
    : { ...standingIn(slide), headline: say('many-ways') };
  const text = sentences(hintOf(slide), say('play-on'));
  return { ...picture, label: say('good-start'), tone: 'good', text } as const;
}

function otherAnswer(slide: Slide): Picture[] {
  const { task, exercise, terms } = slide;
  let run = startRun(task, terms);
  if (task.mechanic === 'place') {
    for (const piece of task.answer)
      run = reduce(run, { type: 'place', piece });
  } else if ('answer' in task) {
    const answer = [task.answer].flat().join(' ');
    run = reduce(run, { type: 'answer', answer });
  }
  const { answer, others } = answerTo(task, exercise.goal);
  const rings = task.mechanic === 'mark' && sketchOf(task.answer);
  const [first, ...line] = verdictPictures(slide, run);
  if (!first) return [];
  const { scene, text } = first;
  const named = {
    ...first,
    scene: rings && !scene.sketch ? { ...scene, sketch: rings } : scene,
    headline: answer.replace(/\.$/, ''),
    text: sentences(text, others),
  };
  return [named, ...line].map(asAnswer);
}

export async function answerPictures(
  slide: Slide,
  aids: Aids,
): Promise<Picture[]> {
  const { task } = slide;
  if (task.mechanic === 'move') return movesAnswer(slide, task);
  if (task.mechanic === 'play') return [await playAnswer(slide, task, aids)];
  return otherAnswer(slide);
}
