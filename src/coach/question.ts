// The question that comes before a reason, answered by pointing at the board.
import type { Square } from 'adoube/rules';
import { dangersTo } from '../tactics/exchange.ts';
import { type Played, playedLine } from '../tactics/steps.ts';
import type { Words } from './finding.ts';
import { colorName } from './phrases.ts';
import { isMiss, type Reason } from './reason.ts';

export interface Question {
  readonly words: Words;
  readonly answers: readonly Square[];
}

/** It is asked on the position in which the reason's line starts. */
export function questionOn(step: Played, reason: Reason): Question {
  const { after } = step;
  const them = colorName(after.turn);
  const [first] = playedLine(isMiss(reason) ? step.before : after, reason.line);
  const ask = (headline: string, text: string, answers: Square[]) => ({
    words: { headline, text },
    answers,
  });
  if (!first) {
    const king = after.board.kingOf(after.turn);
    return ask(
      `Can ${them} still move?`,
      'Tap the king that has nowhere to go.',
      king ? [king] : [],
    );
  }
  const { move, captured } = first;
  const ends = [move.from, move.to];
  if (isMiss(reason))
    return ask(
      'What could you have done here?',
      'Tap the piece of yours that had a strong move.',
      ends,
    );
  if (reason.kind === 'allows-mate')
    return ask(
      `How can ${them} attack your king now?`,
      `Tap the piece that ${them} would move.`,
      ends,
    );
  if (reason.line.length > 1 || !captured)
    return ask(
      `What can ${them} do now?`,
      `${them} has a strong move. Tap the piece that makes it.`,
      ends,
    );
  const hanging = dangersTo(after.board, captured.color).map(
    ({ victim }) => victim.square,
  );
  return ask(
    `What can ${them} take now?`,
    'Tap the piece of yours that is in danger.',
    [...ends, ...hanging],
  );
}
