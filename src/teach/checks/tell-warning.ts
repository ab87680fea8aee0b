// A warning in words, and on the board.
import say from '#words/answer-checks';
import { type Played, sanOf } from '../../analysis/tactics/steps.ts';
import { isSetback } from '../../coach/criticism.ts';
import { sketchOf, type Words } from '../../coach/finding.ts';
import { tellCriticism } from '../../coach/tell/criticism.ts';
import { sentences } from '../../words/sentences.ts';
import type { Warning } from './check.ts';

function reasonIn(warning: Warning) {
  const why = 'why' in warning && warning.why;
  if (!why) return undefined;
  const { words, sketch } = tellCriticism(why, why.step.piece.color);
  const first = why.line[0] ?? (isSetback(why) ? why.better : undefined);
  return { words, sketch, position: first?.before ?? why.step.after };
}

/** `spell` puts a move in the reader's letters. */
export function tellWarning(warning: Warning, spell: (san: string) => string) {
  const { step, path } = warning;
  const name = (it: Played) => spell(sanOf(it));
  const advice = 'better' in warning ? warning.better : step;
  const names = { move: name(step), better: name(advice) };
  const moves = 'moves' in warning ? warning.moves : 0;
  const { headline, text } = say(warning.kind, { ...names, moves });
  const reason = reasonIn(warning);
  const where =
    path.length > 0 && say('after', { moves: spell(path.join(' ')) });
  const words: Words = {
    headline,
    text: sentences(reason && spell(reason.words.text), text, where),
  };
  const position = reason?.position ?? step.before;
  return {
    words,
    names,
    position,
    lastMove: position.turn === step.before.turn ? undefined : step.move,
    sketch: reason?.sketch ?? sketchOf([]),
    /** The move that Stockfish likes. */
    advice: advice.move,
  };
}
