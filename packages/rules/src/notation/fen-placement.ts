// A FEN's first field: where the pieces stand.
import {
  emptyPlacement,
  type Placement,
  roleAt,
  sideAt,
  togglePiece,
} from '../board/bitboard.ts';
import { Board } from '../board/board.ts';
import { BLACK, codeOfLetter, letterOf, NONE, WHITE } from '../board/piece.ts';
import { fail, ok, type Result } from '../result.ts';
import { type SyntaxFault, syntaxFault } from './fen-fault.ts';

function readRank(
  bits: Placement,
  text: string,
  rank: number,
): SyntaxFault | undefined {
  let file = 0;
  for (const letter of text) {
    if (letter >= '1' && letter <= '9') {
      file += Number(letter);
      continue;
    }
    const role = codeOfLetter(letter.toUpperCase());
    if (role === NONE || letter > 'z') return syntaxFault('fen-piece', letter);
    const side = letter < 'a' ? WHITE : BLACK;
    if (file < 8) togglePiece(bits, side, role, rank * 8 + file);
    file++;
  }
  return file === 8 ? undefined : syntaxFault('fen-rank-length', file);
}

/** Reads a FEN's first field. Any placement will do, lawful or not. */
export function parseBoard(text: string): Result<Board, SyntaxFault[]> {
  const ranks = text.split('/');
  if (ranks.length !== 8) return fail([syntaxFault('fen-ranks', ranks.length)]);
  const bits = emptyPlacement();
  const faults = ranks.flatMap((row, i) => {
    const fault = readRank(bits, row, 7 - i);
    return fault ? [{ ...fault, rank: 8 - i }] : [];
  });
  return faults.length > 0 ? fail(faults) : ok(Board.over(bits));
}

function writeRank(bits: Placement, rank: number): string {
  let text = '';
  let empty = 0;
  for (let square = rank * 8; square < rank * 8 + 8; square++) {
    const role = roleAt(bits, square);
    if (role === NONE) {
      empty++;
      continue;
    }
    const letter = letterOf(role);
    if (empty > 0) text += empty;
    text += sideAt(bits, square) === WHITE ? letter : letter.toLowerCase();
    empty = 0;
  }
  return empty > 0 ? text + empty : text;
}

/** Writes a board as a FEN's first field. */
export function makeBoard(board: Board): string {
  const { bits } = board;
  let text = writeRank(bits, 7);
  for (let rank = 6; rank >= 0; rank--) text += `/${writeRank(bits, rank)}`;
  return text;
}
