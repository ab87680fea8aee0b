import say from '#words/coach-hints';
import { sentences } from '../../words/sentences.ts';
import { sketchOf, type Telling } from '../finding.ts';
import type { Hint } from '../hint.ts';
import { labelled } from '../short-words.ts';

/** In three steps: the idea, the piece, the move. */
export function tellHint(hint: Hint): Telling[] {
  const { step } = hint;
  const facts = { step, you: step.piece.color };
  const move = say('move', facts);
  const why = hint.kind === 'principle' && say('move-because', hint);
  const idea = sentences(say.about(hint), hint.isGuess && say('unchecked'));
  return [
    { words: labelled(say('idea-headline'), idea) },
    { words: say('piece', facts), sketch: sketchOf([step.piece.square]) },
    {
      words: { ...move, text: sentences(move.text, why) },
      sketch: sketchOf([], [step.move]),
    },
  ];
}
