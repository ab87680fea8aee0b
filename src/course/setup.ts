import {
  act,
  Board,
  type Color,
  type Game,
  isSquare,
  judgeMove,
  type Move,
  makeBoard,
  opposite,
  type PlacedPiece,
  type Position,
  parseBoard,
  parseFen,
  type Square,
  startGame,
  unwrap,
} from 'adoube/rules';
import { type Played, played } from '../tactics/steps.ts';
import type { Setup } from './exercise.ts';

const wordsIn = (text = ''): string[] => text.match(/\S+/g) ?? [];

export const colorIn = (setup: Setup): Color => setup.color ?? 'white';

function pieceFrom(word: string): PlacedPiece {
  const lone = unwrap(parseBoard(`8/8/8/8/8/8/8/${word[0]}7`)).pieceAt('a1');
  const square = word.slice(1);
  if (!lone || !isSquare(square)) throw new Error(`Not a piece: ${word}`);
  return { ...lone, square };
}

export function moveFrom(text: string): Move {
  const [from, to] = [text.slice(0, 2), text.slice(2, 4)];
  if (!isSquare(from) || !isSquare(to)) throw new Error(`Not a move: ${text}`);
  return text[4]
    ? { from, to, promotion: pieceFrom(`${text[4]}a1`).role }
    : { from, to };
}

const placed = (pieces: string) => Board.of(wordsIn(pieces).map(pieceFrom));

export function playOn(game: Game, moves: string | undefined): Game {
  return wordsIn(moves).reduce(
    (so, move) => unwrap(act(so, { type: 'move', move })),
    game,
  );
}

export function gameOf(setup: Setup): Game {
  const { pieces, played, castling = '-' } = setup;
  if (pieces === undefined) return playOn(startGame(), played);
  const color = colorIn(setup);
  const first = wordsIn(played).length % 2 === 0 ? color : opposite(color);
  const fen = `${makeBoard(placed(pieces))} ${first[0]} ${castling} -`;
  return playOn(startGame({ position: unwrap(parseFen(fen)) }), played);
}

export function boardOf(setup: Setup): Board {
  const isBare = setup.pieces !== undefined && !setup.played;
  return isBare ? placed(setup.pieces) : gameOf(setup).position.board;
}

/** The piece that an exercise names by its square. */
export function pieceIn(board: Board, square: Square): PlacedPiece {
  const piece = board.pieceAt(square);
  if (!piece) throw new Error(`No piece stands on ${square}`);
  return piece;
}

/** A legal move, in SAN or UCI. */
export const stepIn = (position: Position, move: string): Played =>
  played(position, unwrap(judgeMove(position, move)));

export function lineIn(start: Position, moves = ''): Played[] {
  let position = start;
  return wordsIn(moves).map((move) => {
    const step = stepIn(position, move);
    position = step.after;
    return step;
  });
}
