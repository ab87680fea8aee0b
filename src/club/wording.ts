// A game's terms, in words.
import {
  type Color,
  describeTimeControl,
  type TimeControl,
} from 'adoube/rules';
import { colorName } from '../coach/phrases.ts';
import { isRated, type MatchTerms } from './terms.ts';

export const describeClock = (control: TimeControl | undefined): string =>
  control
    ? `The clock: ${describeTimeControl(control)}.`
    : 'There is no clock.';

const colorOfGiver = (color: Color) => `${colorName(color)} starts`;

/** Each a sentence. `starts` names who gives the odds. */
export function describeTerms(
  terms: MatchTerms,
  starts = colorOfGiver,
): string[] {
  const { timeControl, isTeaching, touchMove, dots, odds } = terms;
  return [
    describeClock(timeControl),
    isTeaching && 'A move may be taken back, if the other player agrees.',
    touchMove && 'Touch a piece, and it must move.',
    !dots && 'No dots show where a piece may go.',
    odds && `${starts(odds.giver)} without a ${odds.role}.`,
    isRated(terms)
      ? 'The game counts for your club rating.'
      : 'The game is not rated.',
  ].filter((it) => typeof it === 'string');
}
