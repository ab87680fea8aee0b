export type Color = 'white' | 'black';
export type Role = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';

export interface Piece {
  readonly color: Color;
  readonly role: Role;
}

// In the core, a side or a role is the number of its bitboard.
export const WHITE = 0;
export const BLACK = 1;
export const PAWN = 2;
export const KNIGHT = 3;
export const BISHOP = 4;
export const ROOK = 5;
export const QUEEN = 6;
export const KING = 7;

/** Stands in for a role where there is no piece. */
export const NONE = 0;

const COLORS: readonly Color[] = ['white', 'black'];
const ROLES: readonly Role[] = [
  'pawn',
  'knight',
  'bishop',
  'rook',
  'queen',
  'king',
];
const LETTERS = 'PNBRQK';

export const opposite = (color: Color): Color =>
  color === 'white' ? 'black' : 'white';

export const sideOf = (color: Color): number =>
  color === 'white' ? WHITE : BLACK;
export const colorOf = (side: number): Color => COLORS[side]!;

export const roleOf = (code: number): Role => ROLES[code - PAWN]!;
export const letterOf = (code: number): string => LETTERS[code - PAWN]!;

export function codeOf(role: Role | undefined): number {
  return role ? ROLES.indexOf(role) + PAWN : NONE;
}

const CODES_BY_CHARACTER = new Uint8Array(128).map((_, character) => {
  const index = LETTERS.indexOf(String.fromCharCode(character));
  return index < 0 ? NONE : index + PAWN;
});

/** The role that a capital letter stands for, or NONE. */
export function codeOfLetter(letter: string): number {
  if (letter.length !== 1) return NONE;
  return CODES_BY_CHARACTER[letter.charCodeAt(0)] ?? NONE;
}

/** The rank on which a side's king starts, counted from 0. */
export const homeRank = (side: number): number => side * 7;

/** The change of index when a side's pawn takes one step. */
export const pawnStep = (side: number): number => 8 - side * 16;
