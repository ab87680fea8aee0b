// What a pupil's press comes to in a poll, where only the arbiter may speak.
import { type Action, reduce } from '../../exercise/run/reduce.ts';
import type { Run } from '../../exercise/run/run.ts';
import { writeMoves } from '../../exercise/typed-move.ts';
import { isNotation } from './given.ts';

export type Response =
  | { readonly kind: 'answer'; readonly answer: string }
  /** Its verdict, if it has one, is the refusal of a move. */
  | { readonly kind: 'going-on'; readonly run: Run }
  /** What was typed is no square and no move. */
  | { readonly kind: 'unread' };

const giving = (answer: string): Response => ({ kind: 'answer', answer });

/** The same answer is always written alike, so that it can be counted. */
function written({ task }: Run, answer: string): Response {
  if (task.mechanic === 'choose') return giving(answer);
  if (task.mechanic === 'mark')
    return giving(answer.split(' ').sort().join(' '));
  const text = answer.replace(/\s/g, '');
  if (!isNotation(text)) return { kind: 'unread' };
  return giving(
    task.question.kind === 'name-square' ? text.toLowerCase() : text,
  );
}

export function respond(run: Run, action: Action): Response {
  const { task } = run;
  if (action.type === 'answer') return written(run, action.answer);
  if (action.type === 'place')
    return giving(`${action.piece.role} ${action.piece.square}`);
  if (action.type === 'mark' && task.mechanic === 'mark' && task.isSingle)
    return giving(action.square);
  const next = reduce(run, action);
  const [move] = next.attempt.trail;
  return move
    ? giving(writeMoves([next.situation?.lastMove ?? move]))
    : { kind: 'going-on', run: next };
}
