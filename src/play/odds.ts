// Material odds: the stronger player starts without a piece.
import {
  type Color,
  makeBoard,
  makeFen,
  type Position,
  parseFen,
  type Role,
  unwrap,
} from 'adoube/rules';

export const ODDS = ['pawn', 'knight', 'rook', 'queen'] as const;

/** By custom the queen's rook or knight, or the f-pawn. */
export function withOdds(start: Position, giver: Color, role: Role): Position {
  const men = start.board
    .pieces()
    .filter((it) => it.color === giver && it.role === role);
  const given = men[role === 'pawn' ? 5 : 0];
  if (!given) return start;
  const placement = makeBoard(start.board.with(given.square, undefined));
  const fen = makeFen(start).replace(/^\S+/, placement);
  return unwrap(parseFen(fen, { variant: start.variant }));
}
