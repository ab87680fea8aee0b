// What the card says for the coach.
import say from '#words/coach-game';
import { faultOf } from '../../coach/fault.ts';
import type { Words } from '../../coach/finding.ts';
import { questionOn } from '../../coach/question.ts';
import { tellFault } from '../../coach/tell/fault.ts';
import { tellMerit } from '../../coach/tell/merit.ts';
import { tellPointed, tellPointing } from '../../coach/tell/question.ts';
import type { Comment, Slip } from '../../play/coaching.ts';
import { sentences } from '../../words/sentences.ts';
import type { Activity } from './activity.ts';
import type { ToldRemark } from './remark.ts';

/** It is the review that names a trick, beside a link to its lesson. */
const PLAINLY = { namesTerms: false };

export const onResigning = (): Words => say('still-playable');

export const onComment = (comment: Comment): Words =>
  'step' in comment ? tellMerit(comment, PLAINLY).words : say(comment.kind);

const asidesOn = ({ stillMates, wasHasty, isLast }: Slip): Words[] =>
  [
    stillMates ? say('still-mates') : wasHasty && say('hasty'),
    isLast && say('last-question'),
  ].flatMap((it) => it || []);

export function onSlip(slip: Slip, activity: Activity | undefined): ToldRemark {
  const { step, reason, isAgain } = slip;
  const question = questionOn(step, reason);
  const answer = activity?.kind === 'answered' ? activity : undefined;
  if (!answer && !isAgain)
    return { words: tellPointing(question), tone: 'caution', asks: 'point' };
  const { words, sketch } = tellFault(
    faultOf(step, reason),
    step.piece.color,
    PLAINLY,
  );
  const square = isAgain ? undefined : answer?.square;
  const verdict = square && tellPointed(question, square);
  return {
    words: {
      ...words,
      headline: sentences(verdict, words.headline),
      short: words.headline,
    },
    sketch,
    tone: 'caution',
    asides: asidesOn(slip),
    asks: 'rethink',
  };
}
