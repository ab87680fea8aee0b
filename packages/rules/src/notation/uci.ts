import {
  type Move,
  packLegalMove,
  packMove,
  unpackMove,
} from '../board/move.ts';
import { NO_MOVE } from '../board/packed-move.ts';
import { codeOf, codeOfLetter, letterOf, roleOf } from '../board/piece.ts';
import type { Position } from '../board/position.ts';
import { indexIn, NOWHERE, nameOf } from '../board/square.ts';

/** Syntax alone: the move need not be legal anywhere. */
export function readUci(text: string): Move | undefined {
  const [from, to] = [indexIn(text, 0), indexIn(text, 2)];
  if (from === NOWHERE || to === NOWHERE) return undefined;
  const move = { from: nameOf(from), to: nameOf(to) };
  if (text.length === 4) return move;
  const promotion = codeOfLetter(text.slice(4).toUpperCase());
  return promotion ? { ...move, promotion: roleOf(promotion) } : undefined;
}

export function writeUci({ from, to, promotion }: Move): string {
  const letter = promotion ? letterOf(codeOf(promotion)) : '';
  return from + to + letter.toLowerCase();
}

/** A move in the form that `legalMoves` gives, if it is legal. */
export function normalise(position: Position, move: Move): Move | undefined {
  const packed = packMove(position.core, move);
  return packed === NO_MOVE ? undefined : unpackMove(packed, position.variant);
}

/** The legal move that UCI text names. Castling may be `e1g1` or `e1h1`. */
export function parseUci(position: Position, text: string): Move | undefined {
  const move = readUci(text);
  return move && normalise(position, move);
}

/** Writes a legal move. Castling is `e1g1`, or king to rook in Chess960. */
export function makeUci(position: Position, move: Move): string {
  const packed = packLegalMove(position.core, move);
  return writeUci(unpackMove(packed, position.variant));
}
