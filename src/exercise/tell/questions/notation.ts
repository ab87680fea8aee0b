// What the letters and signs of a written move stand for, and what was off.
import say from '#words/questions';
import {
  numbered,
  type Played,
  sanOf,
} from '../../../analysis/tactics/steps.ts';
import { type Sketch, sketchOf, type Words } from '../../../coach/finding.ts';
import { briefly, sentences, sentencesIn } from '../../../words/sentences.ts';
import type {
  Misspelling,
  NotationVerdict,
} from '../../judges/questions/answered.ts';
import { LETTERS, originOf } from '../../judges/questions/writing.ts';
import type { Tellers, ToldVerdict } from '../told.ts';
import { sketchChecks } from './arbiter.ts';
import { partsOf } from './marks.ts';
import { sceneAfter } from './weighing.ts';

function placeIn(origin: string) {
  if (origin.length === 2) return 'square';
  return /\d/.test(origin) ? 'rank' : 'file';
}

/** The values that every message on a move's notation may name. */
export function signsOf(step: Played) {
  const origin = originOf(step);
  return {
    ...step,
    ...partsOf(step.move.to),
    san: sanOf(step),
    letter: LETTERS[step.piece.role],
    newLetter: LETTERS[step.landed.role],
    origin,
    originIs: origin ? placeIn(origin) : undefined,
  } as const;
}

const moverSign = (step: Played): string =>
  say(step.piece.role === 'pawn' ? 'sign-pawn' : 'sign-piece', signsOf(step));

/** A written move, part by part. */
function spelledOut(step: Played): string {
  const { move, after, isCastling } = step;
  const signs = signsOf(step);
  return sentences(
    isCastling ? say('sign-castling', signs) : moverSign(step),
    !isCastling && say('sign-landing', signs),
    move.promotion && say('sign-promotion', signs),
    after.isCheck() && say(after.isCheckmate() ? 'sign-mate' : 'sign-check'),
  );
}

function differenceOf(step: Played, made: Played): string {
  const signs = signsOf(step);
  const isThere = step.move.to === made.move.to;
  if (step.isCastling) return say('sign-castling', signs);
  if (step.move.from === made.move.from)
    return say(isThere ? 'sign-promotion' : 'other-landing', signs);
  const isTwin = step.piece.role === made.piece.role;
  return isTwin && !isThere ? say('other-twin', signs) : moverSign(step);
}

const OF_THE_MOVER: readonly Misspelling['kind'][] = [
  'small-file',
  'pawn-letter',
  'small-piece',
  'no-piece',
  'other-piece',
  'wrong-origin',
  'which-pawn',
];

function sketchMisspelling({ move }: Played, flaw: Misspelling): Sketch {
  switch (flaw.kind) {
    case 'which-twin':
      return sketchOf(
        flaw.starts,
        flaw.starts.map((from) => ({ from, to: move.to })),
      );
    case 'wrong-square':
      return sketchOf([move.to], [move], [flaw.named]);
    case 'small-square':
    case 'nothing-taken':
      return sketchOf([move.to], [move]);
    default:
      return sketchOf(OF_THE_MOVER.includes(flaw.kind) ? [move.from] : [], [
        move,
      ]);
  }
}

/** Each ends with what to write, which is all that a young learner needs. */
const withAdvice = (words: Words): Words => ({
  ...words,
  short: briefly(sentencesIn(words.text).at(-1)),
});

export const NOTATION: Tellers<NotationVerdict, ToldVerdict> = {
  'move-read'({ step, score }) {
    const name = score ? numbered(step) : sanOf(step);
    return {
      words: { headline: say('move-read', { name }), text: spelledOut(step) },
      sketch: sketchOf([], [step.move]),
    };
  },
  'move-misread'({ step, made, score }) {
    const name = score ? numbered(step) : sanOf(step);
    const { headline, text } = say('move-misread', { name, made: sanOf(made) });
    const short = differenceOf(step, made);
    const { from, to } = step.move;
    const crosses = made.move.to === to ? [] : [made.move.to];
    return {
      words: { headline, text: sentences(text, short), short },
      sketch: sketchOf([from, to], [], crosses),
      scene: score && { exhibit: { score } },
    };
  },
  'move-written'({ step, spelling }) {
    const san = sanOf(step);
    return {
      words:
        spelling === 'usual'
          ? { headline: say('move-written', { san }), text: spelledOut(step) }
          : say(`spelt-${spelling}`, { san }),
      sketch: sketchOf([], [step.move]),
      scene: sceneAfter(step),
    };
  },
  'move-misspelt': ({ step, misspelling }) => ({
    words: withAdvice(say.about({ ...signsOf(step), ...misspelling })),
    sketch: sketchMisspelling(step, misspelling),
  }),
  // It is shown on the board after the move, where the check can be seen.
  'wrong-check-sign'({ step, effect, isNearly }) {
    const { after, move } = step;
    const king = after.board.kingOf(after.turn) ?? move.to;
    return {
      words: withAdvice(say(`needs-${effect}`, { king, isNearly })),
      sketch: sketchChecks(after),
      scene: sceneAfter(step),
    };
  },
};
