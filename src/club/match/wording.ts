// A game's terms, its phrases and a player's leaving, in words.
import {
  type Color,
  describeTimeControl,
  opposite,
  type TimeControl,
} from 'adoube/rules';
import say from '#words/club-match';
import { sentences } from '../../words/sentences.ts';
import { GONE_MS } from '../limits.ts';
import { type Match, noteIn } from './match.ts';
import type { Phrase } from './phrases.ts';
import { isRated, type MatchTerms } from './terms.ts';

export const describeClock = (control: TimeControl | undefined): string =>
  control
    ? say('clock', { control: describeTimeControl(control) })
    : say('no-clock');

interface Inviter {
  readonly color: Color;
  readonly name: string;
}

function describeOdds({ odds }: MatchTerms, inviter?: Inviter) {
  if (!odds) return undefined;
  return odds.giver === inviter?.color
    ? say('inviter-gives-odds', { ...odds, ...inviter })
    : say('odds', { ...odds, you: inviter && opposite(inviter.color) });
}

/** Each a sentence. With an `inviter`, they are said to the one invited. */
export const describeRules = (terms: MatchTerms, inviter?: Inviter): string[] =>
  [
    describeClock(terms.timeControl),
    terms.isTeaching && say('takebacks'),
    terms.touchMove && say('touch-move'),
    !terms.dots && say('no-dots'),
    describeOdds(terms, inviter),
  ].filter((it) => typeof it === 'string');

/** The same, and whether the game is rated. */
export const describeTerms = (
  terms: MatchTerms,
  inviter?: Inviter,
): string[] => [
  ...describeRules(terms, inviter),
  say(isRated(terms) ? 'rated' : 'unrated'),
];

export const tellPhrase = (phrase: Phrase): string => say('phrase', { phrase });

export const GONE_MINUTES = GONE_MS / 60_000;

/** The log says that they resigned, which is only how the Laws score it. */
export function describeLeaving(match: Match, you?: Color): string | undefined {
  const color = noteIn(match, 'left')?.color;
  if (!color || match.game.ending?.kind === 'adjudication') return undefined;
  const { name } = match.players[color];
  return sentences(
    say('stayed-away', { color, you, name, minutes: GONE_MINUTES }),
    match.game.ending?.result === '1/2-1/2' && say('drawn-anyway'),
  );
}
