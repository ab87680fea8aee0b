// A demonstration board: any piece goes anywhere, and the special moves still work.
import {
  type Board,
  type Color,
  type Move,
  opposite,
  type Piece,
  type Position,
  type Square,
} from 'adoube/rules';
import { fileOf, homeRank } from '../analysis/tactics/geometry.ts';
import { type Arrangement, fenOf, judge } from './arrangement.ts';

export interface FreeBoard extends Arrangement {
  readonly lastMove?: Move | undefined;
}

/** With no past to go by, whatever stands at home may castle. */
export const freeBoard = (board: Board, turn: Color = 'white'): FreeBoard => ({
  board,
  turn,
  variant: 'standard',
  castlingRooks: ['a1', 'h1', 'a8', 'h8'],
  enPassant: undefined,
  halfmoves: 0,
  fullmoves: 1,
});

const at = (file: string, beside: Square) => (file + beside[1]) as Square;

/** The king goes two squares towards its rook, or onto it, with nothing between. */
export function castled(board: Board, { from, to }: Move): Board | undefined {
  const king = board.pieceAt(from);
  const isHome = king?.role === 'king' && from === `e${homeRank(king.color)}`;
  if (!isHome || from[1] !== to[1] || !/[acgh]/.test(to)) return undefined;
  const [corner, lands, passes, between] =
    to > from ? ['h', 'g', 'f', 'fg'] : ['a', 'c', 'd', 'bcd'];
  const rook = board.pieceAt(at(corner, from));
  const isClear = [...between].every((it) => !board.pieceAt(at(it, from)));
  if (rook?.role !== 'rook' || rook.color !== king.color || !isClear)
    return undefined;
  return board
    .moved({ from, to: at(lands, from) })
    .moved({ from: rook.square, to: at(passes, from) });
}

function takenInPassing(board: Board, move: Move): Board | undefined {
  const { from, to } = move;
  const pawn = board.pieceAt(from);
  const passer = board.pieceAt(at(to.charAt(0), from));
  const ranks = pawn?.color === 'white' ? '56' : '43';
  const isTaken =
    pawn?.role === 'pawn' &&
    passer?.role === 'pawn' &&
    passer.color !== pawn.color &&
    `${from[1]}${to[1]}` === ranks &&
    Math.abs(fileOf(from) - fileOf(to)) === 1 &&
    !board.pieceAt(to);
  return isTaken ? board.moved(move).with(passer.square, undefined) : undefined;
}

export function promotes(board: Board, { from, to }: Move): boolean {
  const piece = board.pieceAt(from);
  return (
    piece?.role === 'pawn' && to[1] === `${homeRank(opposite(piece.color))}`
  );
}

/** Whatever stood on the square has left it, and its right to castle with it. */
function rightsWithout({ board, castlingRooks }: FreeBoard, left: Square) {
  const piece = board.pieceAt(left);
  const rank = piece?.role === 'king' && `${homeRank(piece.color)}`;
  return castlingRooks.filter((it) => it !== left && it[1] !== rank);
}

/** It is then the turn of the side that did not move. */
export function moveFreely(free: FreeBoard, move: Move): FreeBoard {
  const { board } = free;
  const piece = board.pieceAt(move.from);
  if (!piece || move.from === move.to) return free;
  const { from, to } = move;
  const ranks =
    piece.role === 'pawn' && from[0] === to[0] && from[1] + to.charAt(1);
  const skipped = { 24: '3', 75: '6' }[ranks || ''];
  return {
    ...free,
    board:
      castled(board, move) ?? takenInPassing(board, move) ?? board.moved(move),
    turn: opposite(piece.color),
    castlingRooks: rightsWithout(free, from),
    enPassant: skipped ? ((from.charAt(0) + skipped) as Square) : undefined,
    halfmoves: 0,
    lastMove: move,
  };
}

/** Given no piece, the square is emptied. */
export const putFreely = (
  free: FreeBoard,
  square: Square,
  piece: Piece | undefined,
): FreeBoard => ({
  ...free,
  board: free.board.with(square, piece),
  enPassant: undefined,
  lastMove: undefined,
});

export const passTurn = (free: FreeBoard): FreeBoard => ({
  ...free,
  turn: opposite(free.turn),
  enPassant: undefined,
});

/** An en passant square that the placement does not bear out is dropped. */
const tidied = (free: FreeBoard): FreeBoard =>
  judge(free).ok ? free : { ...free, enPassant: undefined };

export const fenOfFree = (free: FreeBoard): string => fenOf(tidied(free));

/** Nothing, unless it could stand in a game. */
export function positionOf(free: FreeBoard): Position | undefined {
  const reading = judge(tidied(free));
  return reading.ok ? reading.value : undefined;
}
