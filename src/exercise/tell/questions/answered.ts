// The verdict on an answer to any question.

import type { Color } from 'adoube/rules';
import say from '#words/questions';
import { type Sketch, sketchOf, type Words } from '../../../coach/finding.ts';
import { briefly, sentences } from '../../../words/sentences.ts';
import type {
  Answered,
  Chosen,
  Truth,
} from '../../judges/questions/answered.ts';
import type { Judged } from '../../outcome.ts';
import { wordsUnder } from '../../own-words.ts';
import { type Tellers, type ToldVerdict, tellBy } from '../told.ts';
import { CLOCKS, DEEDS, STANDING, tellLeave } from './arbiter.ts';
import { MARKED } from './marks.ts';
import { NOTATION } from './notation.ts';
import { COUNTS, SAFETY, SLIPS, WEIGHED } from './weighing.ts';

const TRUTHS: Tellers<Truth, ToldVerdict> = {
  ...STANDING,
  ...DEEDS,
  ...CLOCKS,
  ...COUNTS,
  ...SAFETY,
};

const hasMarks = (sketch: Sketch | undefined) =>
  sketch && sketch.squares.length + sketch.arrows.length > 0;

/** A right answer is confirmed, and a wrong one is given its reason. */
function inShort({ outcome, truth }: Judged<Chosen>, words: Words): string {
  const { short, text, headline } = words;
  const isRight = outcome === 'right';
  const isRuled =
    'ending' in truth || 'offence' in truth || truth.kind === 'refused';
  const reason = isRight
    ? briefly(headline)
    : briefly(short, !isRuled && text, headline);
  return say('chosen-short', { isRight, reason: reason ?? headline });
}

/** A truth with no marks of its own keeps the question's, or rings the kings. */
function tellChosen(chosen: Judged<Chosen>, you: Color): ToldVerdict {
  const { outcome, truth, mistake, shown } = chosen;
  const { words, scene, ...told } = tellBy(TRUTHS, truth, you);
  const isRight = outcome === 'right';
  const kings = shown.board.pieces().filter(({ role }) => role === 'king');
  return {
    ...told,
    words: {
      ...words,
      headline: say('chosen', { ...words, isRight }),
      text: sentences(mistake && say(mistake), words.text),
      short: inShort(chosen, words),
    },
    sketch:
      [told.sketch, shown.sketch].find(hasMarks) ??
      sketchOf(kings.map(({ square }) => square)),
    // A board that needs turning does as it is told, to show the result.
    scene:
      truth.kind === 'light-corner' && isRight
        ? { isTurned: false }
        : scene?.exhibit
          ? { ...scene, exhibit: { ...shown.exhibit, ...scene.exhibit } }
          : scene,
  };
}

export const ANSWERED: Tellers<Judged<Answered>, ToldVerdict> = {
  ...MARKED,
  ...WEIGHED,
  ...NOTATION,
  ...SLIPS,
  chosen: tellChosen,
  'touch-kept': ({ move, leave }, you) => ({
    words: { headline: say('touch-kept'), text: tellLeave(leave, you) },
    sketch: sketchOf([], [move]),
  }),
  authored({ outcome, wordsId, option, about }) {
    const isRight = outcome === 'right';
    const headline = say('authored-headline', { isRight });
    const text = wordsUnder(wordsId)[`${option}-why`] ?? '';
    const short = say('chosen-short', {
      isRight,
      reason: briefly(text) ?? text,
    });
    return { words: { headline, text, short }, sketch: sketchOf(about) };
  },
};
