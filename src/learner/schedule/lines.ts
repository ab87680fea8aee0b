// How a line of an opening gets onto the schedule, and how it comes back.

import type { Exercise } from '../../exercise/exercise.ts';
import { drawLine, entryAfter } from '../../exercise/openings/repertoire.ts';
import type { RunResult } from '../../exercise/outcome.ts';
import type { Run } from '../../exercise/run/run.ts';
import { hashOf } from '../../text/hash.ts';
import { type Attempted, type AttemptResult, asAttempt } from './attempt.ts';
import { type Day, LINE } from './cards.ts';

/** A sound move of the learner's own is no miss, but the line was not known. */
export const lineResultOf = (result: RunResult, run: Run): AttemptResult =>
  result === 'solved' && run.account.takebacks > 0
    ? 'helped'
    : asAttempt(result);

/** Of a lesson's step. A line that was skipped has not been played. */
export function lineAttemptOf(
  { goal, played = '' }: Exercise,
  result: RunResult,
  run: Run,
): Attempted | undefined {
  if (goal.kind !== 'repertoire' || result === 'skipped') return undefined;
  const drill = LINE + played;
  return { kind: 'drill', drill, result: lineResultOf(result, run) };
}

/**
 * From the first move, into the line, and on against replies that are drawn
 * afresh each day. Nothing, if the repertoire no longer has the line.
 */
export function exerciseOfLine(line: string, day: Day): Exercise | undefined {
  const entry = entryAfter(line ? line.split(' ') : []);
  if (!entry) return undefined;
  let draws = 0;
  const random = () => hashOf(`${draws++} ${day} ${line}`) / 2 ** 32;
  const moves = drawLine(entry, random);
  const start = 1 - (moves.length % 2);
  return {
    id: 'line',
    played: moves.slice(0, start).join(' '),
    goal: { kind: 'repertoire', solution: moves.slice(start).join(' ') },
  };
}
