// The coach's parts of speech. It calls the learner "you", and names anyone else.
import type { Color, PlacedPiece, Role } from 'adoube/rules';
import { POINTS } from '../tactics/material.ts';
import { exchangeOn, type Played, playedLine } from '../tactics/steps.ts';
import { capitalised, colorName, listed } from './phrases.ts';

export type Voice = ReturnType<typeof voiceFor>;

export function voiceFor(learner: Color | undefined) {
  const your = (color: Color) =>
    color === learner ? 'your' : `${colorName(color)}’s`;
  /** "your knight on c6", "Black’s knight on c6". */
  const own = ({ color, role, square }: PlacedPiece) =>
    `${your(color)} ${role} on ${square}`;
  return {
    you: (color: Color) => (color === learner ? 'you' : colorName(color)),
    your,
    own,
    /** Several of one side's pieces. */
    all: ([first, ...rest]: readonly PlacedPiece[]) =>
      listed([
        ...(first ? [own(first)] : []),
        ...rest.map(({ role, square }) => `${role} on ${square}`),
      ]),
  };
}

/** Joins sentences, each of which may start with "you" or "the". */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? [capitalised(part)] : [])).join(' ');

/** What a move does, after its piece and "could": "take the pawn on e5". */
export function deedOf(
  { move, captured, isCastling, after }: Played,
  voice: Voice,
): string {
  const check = after.isCheck() && !after.isCheckmate() ? ' with check' : '';
  if (isCastling) return `castle${check}`;
  const deed = captured ? `take ${voice.own(captured)}` : `go to ${move.to}`;
  return move.promotion
    ? `${deed} and become a ${move.promotion}`
    : deed + check;
}

const NUMBERS = ['', 'a', 'two', 'three', 'four'];

function named(roles: readonly Role[]): string {
  const kinds = [...new Set(roles)].sort((a, b) => POINTS[b] - POINTS[a]);
  return listed(
    kinds.map((kind) => {
      const count = roles.filter((role) => role === kind).length;
      return `${NUMBERS[count] ?? count} ${kind}${count > 1 ? 's' : ''}`;
    }),
  );
}

/** What `color` takes and gives up over a line and the captures that end it. */
export function tradeIn(line: readonly Played[], color: Color) {
  const last = line.at(-1);
  const tail = last
    ? playedLine(last.after, exchangeOn(last.after, last.move.to).moves)
    : [];
  const steps = [...line, ...tail];
  const takenBy = (isOurs: boolean) =>
    steps.flatMap(({ piece, captured }) =>
      captured && (piece.color === color) === isOurs ? [captured.role] : [],
    );
  const [won, lost] = [takenBy(true), takenBy(false)];
  // Like for like cancels out.
  for (const role of [...lost].filter((it) => won.includes(it))) {
    if (won.includes(role))
      for (const list of [won, lost]) list.splice(list.indexOf(role), 1);
  }
  const promotes = steps.some(({ move }) => move.promotion);
  const worth = (roles: Role[]) =>
    roles.reduce((sum, it) => sum + POINTS[it], 0);
  const points = worth(won) - worth(lost);
  const piecesIn = (roles: Role[]) =>
    roles.filter((it) => it !== 'pawn').length;
  return {
    won: named(won),
    lost: named(lost),
    points,
    promotes,
    /** How many more pieces were taken than given, leaving pawns aside. */
    pieces: piecesIn(won) - piecesIn(lost),
  };
}
