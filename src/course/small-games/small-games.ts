// Games for those who know only some pieces. All share one set of rules.
import type { Role } from 'adoube/rules';

export interface SmallGame {
  readonly id: string;
  readonly title: string;
  readonly mark: Role;
  /** As in an exercise. */
  readonly pieces: string;
  readonly rules: string;
}

export const SMALL_PRINT =
  'If a side cannot move, nobody wins. The special pawn capture, en passant, is left out.';

const pawns = (letter: string, files: string, rank: number): string =>
  [...files].map((file) => `${letter}${file}${rank}`).join(' ');

const against = (hunter: string): string =>
  `White wins by taking every pawn. Black wins by taking ${hunter}, or by getting a pawn to the far end.`;

export const SMALL_GAMES: readonly SmallGame[] = [
  {
    id: 'pawn-race',
    title: 'Pawn race',
    mark: 'pawn',
    pieces: `${pawns('P', 'abcdefgh', 2)} ${pawns('p', 'abcdefgh', 7)}`,
    rules:
      'The first to get a pawn to the far end wins. So does taking all the other side’s pawns.',
  },
  {
    id: 'rook-against-pawns',
    title: 'Rook against pawns',
    mark: 'rook',
    pieces: `Rh1 ${pawns('p', 'abcde', 7)}`,
    rules: against('the rook'),
  },
  {
    id: 'bishops-against-pawns',
    title: 'Bishops against pawns',
    mark: 'bishop',
    pieces: `Bc1 Bf1 ${pawns('p', 'bcdef', 7)}`,
    rules: against('both bishops'),
  },
  {
    id: 'queen-against-pawns',
    title: 'Queen against pawns',
    mark: 'queen',
    pieces: `Qd1 ${pawns('p', 'abcdefgh', 7)}`,
    rules: against('the queen'),
  },
  {
    id: 'knights-against-pawns',
    title: 'Knights against pawns',
    mark: 'knight',
    pieces: `Nb1 Ng1 ${pawns('p', 'cdef', 7)}`,
    rules: against('both knights'),
  },
];
