// A FEN's first field: where the pieces stand.
import {
  emptyPlacement,
  occupiedHi,
  occupiedLo,
  type Placement,
  roleAt,
  sideAt,
  togglePiece,
  topBit,
} from '../board/bitboard.ts';
import { Board } from '../board/board.ts';
import { BLACK, codeOfLetter, NONE, PAWN, WHITE } from '../board/piece.ts';
import { fail, ok, type Result } from '../result.ts';
import { type SyntaxFault, syntaxFault } from './fen-fault.ts';

const [SLASH, ZERO] = [47, 48];

const letterCodeAt = (bits: Placement, square: number): number =>
  'PNBRQKpnbrqk'.charCodeAt(
    sideAt(bits, square) * 6 + roleAt(bits, square) - PAWN,
  );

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

/** Writes a board as a FEN's first field. */
export function makeBoard(board: Board): string {
  const { bits } = board;
  // Character codes, since joining so many short strings is slow.
  const codes: number[] = [];
  for (let rank = 7; rank >= 0; rank--) {
    const filled =
      ((rank < 4 ? occupiedLo(bits) : occupiedHi(bits)) >> (rank << 3)) & 0xff;
    let next = 0;
    for (let rest = filled; rest !== 0; rest &= rest - 1) {
      const file = topBit(rest & -rest);
      if (file > next) codes.push(ZERO + file - next);
      codes.push(letterCodeAt(bits, rank * 8 + file));
      next = file + 1;
    }
    if (next < 8) codes.push(ZERO + 8 - next);
    if (rank > 0) codes.push(SLASH);
  }
  return String.fromCharCode(...codes);
}
