export type File = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h';
export type Rank = '1' | '2' | '3' | '4' | '5' | '6' | '7' | '8';

/** A square's name, such as `e4`. */
export type Square = `${File}${Rank}`;

export const FILES = 'abcdefgh';

/** Stands in for a square's index where there is no square. */
export const NOWHERE = -1;

/** All 64 squares: a1, b1, and so on to h8. */
export const SQUARES: readonly Square[] = Array.from(
  { length: 64 },
  (_, index) => `${FILES[index & 7]}${(index >> 3) + 1}` as Square,
);

export const fileOf = (index: number): number => index & 7;
export const rankOf = (index: number): number => index >> 3;
export const nameOf = (index: number): Square => SQUARES[index]!;

export function indexAt(file: number, rank: number): number {
  return (file | rank) & ~7 ? NOWHERE : rank * 8 + file;
}

/** The square named at `offset` in a text, or NOWHERE. */
export function indexIn(text: string, offset: number): number {
  if (offset < 0 || offset + 2 > text.length) return NOWHERE;
  const file = text.charCodeAt(offset) - 97;
  return indexAt(file, text.charCodeAt(offset + 1) - 49);
}

export function indexOf(name: string): number {
  return name.length === 2 ? indexIn(name, 0) : NOWHERE;
}

export const isSquare = (text: string): text is Square =>
  indexOf(text) !== NOWHERE;

export const isLight = (index: number): boolean =>
  ((fileOf(index) + rankOf(index)) & 1) === 1;

/** The number of king steps from one square to another. */
export function distance(a: number, b: number): number {
  return Math.max(
    Math.abs(fileOf(a) - fileOf(b)),
    Math.abs(rankOf(a) - rankOf(b)),
  );
}
