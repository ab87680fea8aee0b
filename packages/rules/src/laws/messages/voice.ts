// The parts of speech that the catalogue is written with.
import type { PlacedPiece } from '../../board/board.ts';
import type { Color } from '../../board/piece.ts';

/** A headline, a sentence or two, and perhaps a list beneath. */
export type Words = readonly [
  headline: string,
  text: string,
  details?: readonly string[],
];

export type Catalogue<R extends { kind: string }> = {
  readonly [K in R['kind']]: (ruling: R & { kind: K }, voice: Voice) => Words;
};

export type Voice = ReturnType<typeof voiceFor>;

export const colorName = (color: Color): string =>
  color === 'white' ? 'White' : 'Black';

/** Speaks to the player of `viewpoint` as "you", and names anyone else. */
export function voiceFor(viewpoint: Color | undefined) {
  const isYou = (color: Color) => color === viewpoint;
  const your = (color: Color) =>
    isYou(color) ? 'your' : `${colorName(color)}'s`;
  return {
    isYou,
    your,
    you: (color: Color) => (isYou(color) ? 'you' : colorName(color)),
    /** "You win", "White wins". */
    youDo: (color: Color, verb: string, third = `${verb}s`) =>
      isYou(color) ? `you ${verb}` : `${colorName(color)} ${third}`,
    /** "your knight on c6". */
    own: ({ color, role, square }: PlacedPiece) =>
      `${your(color)} ${role} on ${square}`,
  };
}

/** "the bishop on b5". */
export const the = ({ role, square }: PlacedPiece): string =>
  `the ${role} on ${square}`;

export function list(items: readonly string[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export const all = (pieces: readonly PlacedPiece[]): string =>
  list(pieces.map(the));

/** The verb that agrees with a list: "attacks" for one, "attack" for more. */
export const agree = (items: readonly unknown[], one: string, many: string) =>
  items.length === 1 ? one : many;

export const countOf = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
