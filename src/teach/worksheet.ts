// An item, worded for paper. The key has the judge's answers and the teacher's comments.
import common from '#words/common';
import say from '#words/worksheets';
import { type Problem, problemOf } from '../course/worksheets/worksheet.ts';
import { describeScene } from '../exercise/describe-scene.ts';
import type { AuthorLine } from '../exercise/goals/lines.ts';
import { taskOf } from '../exercise/task-of.ts';
import { sentences } from '../words/sentences.ts';
import {
  choicesAt,
  isPupilsTurn,
  lineFrom,
  type Spot,
  startIn,
} from './answer.ts';
import { exerciseOfOwn, questionOf } from './questions.ts';
import { type Item, isOwn, type OwnItem } from './set.ts';

/** A longer question is not set in a heading's type. */
const LONGEST_HEADING = 100;

const written = (line: AuthorLine) => line.map(({ move }) => move).join(' ');

/** That of a line of one move needs no label. */
const commentsIn = (line: AuthorLine): string[] =>
  line.flatMap(({ move, comment }) => {
    if (!comment?.trim()) return [];
    return line.length > 1 ? say('on-move', { move, comment }) : comment;
  });

function variationsFrom(start: Spot): string[] {
  return [start, ...lineFrom(start)].flatMap((from) =>
    choicesAt(from)
      .slice(1)
      .flatMap((other) => {
        const line = [other, ...lineFrom(other)].map(({ san, note }) => ({
          ...note,
          move: san,
        }));
        const kind = isPupilsTurn(from) ? other.standing : 'other';
        const after = from.path.join(' ') || undefined;
        const heading = say('variation', { kind, after, moves: written(line) });
        const comments = commentsIn(line);
        // The judge has named the right ones already.
        const isNews = kind === 'wrong' || comments.length > 0;
        const deeper = variationsFrom(other);
        return isNews ? [sentences(heading, ...comments), ...deeper] : deeper;
      }),
  );
}

function unanswered(item: OwnItem): Problem {
  const { scene } = taskOf(exerciseOfOwn(item));
  return {
    scene,
    description: describeScene(scene),
    side: common('to-move', { color: scene.orientation }),
    ask: item.comment ?? '',
    text: '',
    instruction: '',
    options: [],
    lines: 2,
    reason: '',
    others: undefined,
    answer: say('no-answer'),
  };
}

function ownProblem(item: OwnItem): Problem {
  const { title, moves } = item;
  const comment = item.comment?.trim().replace(/\s*\n\s*/g, '\n') || undefined;
  const tidied = { ...item, comment };
  const problem =
    moves.length > 0 ? problemOf(exerciseOfOwn(tidied)) : unanswered(tidied);
  const { ask, text } = problem;
  const start = startIn(item);
  return {
    ...problem,
    ...(ask.length > LONGEST_HEADING && {
      ask: '',
      text: sentences(text, ask),
    }),
    title,
    isOwn: true,
    reason: '',
    notes: [...commentsIn(moves), ...(start ? variationsFrom(start) : [])],
  };
}

/** Nothing, for an exercise that this release does not have or cannot play. */
export async function problemFor(item: Item): Promise<Problem | undefined> {
  if (!isOwn(item)) {
    const question = await questionOf(item);
    return question && problemOf(question.exercise);
  }
  try {
    return ownProblem(item);
  } catch {
    return undefined;
  }
}
