import type { Board, Color, Role } from 'adoube/rules';
import { colorName, listed } from './phrases.ts';

export const DEAREST_FIRST: Role[] = [
  'king',
  'queen',
  'rook',
  'bishop',
  'knight',
  'pawn',
];

function describeArmy(board: Board, color: Color): string[] {
  const own = board.pieces().filter((piece) => piece.color === color);
  const groups = DEAREST_FIRST.flatMap((role) => {
    const squares = own.filter((it) => it.role === role).map((it) => it.square);
    if (squares.length === 0) return [];
    return `${role}${squares.length > 1 ? 's' : ''} on ${listed(squares.sort())}`;
  });
  return own.length > 0 ? [`${colorName(color)}: ${groups.join('; ')}.`] : [];
}

/** Where every piece stands, for someone who cannot see the board. */
export const describeBoard = (board: Board): string =>
  [...describeArmy(board, 'white'), ...describeArmy(board, 'black')].join(' ');
