// Who may meet whom, and with which colour: FIDE's Basic Rules for Swiss
// Systems, Handbook C.04.1. A game that was forfeited was not played.
import { type Color, opposite } from 'adoube/rules';
import { pointsOn, type Scorecard, scorecardsOf } from './scorecard.ts';
import type { Tournament } from './tournament.ts';

export interface Contender {
  readonly id: string;
  readonly card: Scorecard;
  readonly points: number;
  /** Of the games that they have played. */
  readonly colors: readonly Color[];
  /** Games with White, less those with Black. */
  readonly balance: number;
}

function contenderOf(id: string, card: Scorecard): Contender {
  const colors = card.flatMap((it) => (it.kind === 'game' ? it.color : []));
  const whites = colors.filter((it) => it === 'white').length;
  const balance = 2 * whites - colors.length;
  return { id, card, points: pointsOn(card), colors, balance };
}

/** By points, and then by start number. */
export const contendersOf = (tournament: Tournament): Contender[] =>
  [...scorecardsOf(tournament)]
    .map(([id, card]) => contenderOf(id, card))
    .sort((a, b) => b.points - a.points);

/** The round, or 0 for none. */
export const roundOfGame = ({ card }: Contender, other: Contender): number =>
  1 + card.findIndex((it) => it.kind === 'game' && it.opponent === other.id);

/** The round, or 0 for none. A win by forfeit counts as a bye. */
export const roundOfFreePoint = ({ card }: Contender): number =>
  1 + card.findIndex(({ kind, points }) => kind !== 'game' && points === 1);

/** Not three times running, and not three more than the other. */
export function mayHave({ colors, balance }: Contender, color: Color): boolean {
  const isThird = colors.at(-1) === color && colors.at(-2) === color;
  return !isThird && (color === 'white' ? balance : -balance) < 2;
}

export const maySit = (white: Contender, black: Contender): boolean =>
  mayHave(white, 'white') && mayHave(black, 'black');

export const mayMeet = (a: Contender, b: Contender): boolean =>
  (maySit(a, b) || maySit(b, a)) && !roundOfGame(a, b);

/** The one that they have had less, or else did not have last. */
export function colorDue({ colors, balance }: Contender): Color | undefined {
  if (balance) return balance > 0 ? 'black' : 'white';
  const last = colors.at(-1);
  return last && opposite(last);
}

/** The colour of the `higher`, as the Dutch system settles it (C.04.3). */
function colorFor(higher: Contender, lower: Contender): Color | undefined {
  if (!maySit(higher, lower)) return 'black';
  if (!maySit(lower, higher)) return 'white';
  const [own, other] = [colorDue(higher), colorDue(lower)];
  if (own !== other) return own ?? (other && opposite(other));
  if (higher.balance !== lower.balance)
    return higher.balance < lower.balance ? 'white' : 'black';
  const theirs = lower.colors.toReversed();
  const differed = higher.colors
    .toReversed()
    .find((it, i) => theirs[i] === opposite(it));
  return differed ? opposite(differed) : own;
}

/** White first. With nothing to go by, the colours alternate down the boards. */
export function seated(higher: Contender, lower: Contender, board: number) {
  const color = colorFor(higher, lower) ?? (board % 2 ? 'white' : 'black');
  const [white, black] = color === 'white' ? [higher, lower] : [lower, higher];
  return { white: white.id, black: black.id };
}
