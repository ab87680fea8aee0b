// For pictures, which must not make their page fetch the rules.
import type { Piece, Role } from 'adoube/rules';

const ROLES: Record<string, Role> = {
  p: 'pawn',
  n: 'knight',
  b: 'bishop',
  r: 'rook',
  q: 'queen',
  k: 'king',
};

/** The piece that a letter of a FEN stands for. */
export function pieceOf(letter: string): Piece | undefined {
  const role = ROLES[letter.toLowerCase()];
  return role && { role, color: letter < 'a' ? 'white' : 'black' };
}
