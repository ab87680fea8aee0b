// Holds every card of the course to the one short sentence of a young learner.

import { expect, test } from 'vitest';
import { shortOf } from '../coach/short-words.ts';
import { wordsUnder } from '../exercise/own-words.ts';
import { reduce, startRun } from '../exercise/run/reduce.ts';
import { TERMS } from '../exercise/run/terms.ts';
import { taskOf } from '../exercise/task-of.ts';
import { tellRun } from '../exercise/tell/run.ts';
import { tellQuestion } from '../exercise/tell/tell.ts';
import { SHORT_WORDS, sentencesIn } from '../words/sentences.ts';
import { COURSE } from './course.ts';
import { answersTo } from './test/answers.ts';

/** One word of cheer, as in "Checkmate! You win", is no sentence of its own. */
function isShort(card) {
  const [first, ...more] = sentencesIn(card.replace(/^\w+! /, ''));
  return more.length === 0 && first.split(' ').length <= SHORT_WORDS;
}

/** Headlines that say only that something is wrong, or that help follows. */
const LABEL =
  /^(Not (quite|yet|there|that one)|There is more to find|Stuck|Hint|Try this)\W?$/;

const STEPS = COURSE.flatMap(({ steps }) => steps).map((exercise) => ({
  exercise,
  task: taskOf(exercise),
  own: wordsUnder(exercise.words),
}));

function cardsOf({ exercise, task, own }) {
  const run = startRun(task, TERMS.lesson);
  const hinted = [1, 2].map((rung) => reduce(run, { type: 'hint', rung }));
  const answers = answersTo(task, exercise);
  const judged = answers.flatMap(({ verdict }) =>
    verdict ? { ...run, verdict, isExamined: true } : [],
  );
  const replies = answers.flatMap(({ reply }) =>
    reply
      ? [
          { ...run, reply, due: reply.move },
          { ...run, reply },
        ]
      : [],
  );
  const cards = [run, ...hinted, ...judged, ...replies].map((it) =>
    shortOf(tellRun(it, own).words),
  );
  return [...new Set([...cards, own.shown ?? []].flat())];
}

test('every question, hint and verdict is one short sentence that says something', () => {
  const faults = STEPS.flatMap((step) =>
    cardsOf(step)
      .filter((card) => !isShort(card) || LABEL.test(card))
      .map((card) => `${step.exercise.words}: ${card}`),
  );
  expect(faults).toEqual([]);
}, 30_000);

test('a question that rests on what the board cannot show has short words for it', () => {
  const lacks = ({ task, own }) => {
    const { caption, short } = tellQuestion(task);
    if (task.question.kind === 'mark' || !caption) return false;
    const isStory = /\b(Here|After|This is|You try|You think)\b/.test(caption);
    return !(own.short ?? (!isStory && short));
  };
  expect(STEPS.filter(lacks).map((it) => it.exercise.words)).toEqual([]);
});
