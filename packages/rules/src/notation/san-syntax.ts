// Algebraic notation (Appendix C) as syntax, read without a position.
import { codeOfLetter, KING, NONE, PAWN } from '../board/piece.ts';
import { fileOf, indexIn, NOWHERE, rankOf } from '../board/square.ts';

/** Stands in for a file or rank that the text leaves out. */
export const ANY = -1;

export interface San {
  readonly role: number;
  readonly file: number;
  readonly rank: number;
  /** NOWHERE for castling. */
  readonly to: number;
  readonly promotion: number;
  readonly castles: 'kingside' | 'queenside' | undefined;
}

const CASTLES = /^[O0]-?[O0](-?[O0])?$/;

/** Where the move ends and its remarks (`+`, `#`, `!?`, `e.p.`) begin. */
function endOfMove(text: string): number {
  let end = text.length;
  while (end > 0 && coordinate(text, end - 1, '1') === ANY) {
    if ('+#!? '.includes(text.charAt(end - 1))) end--;
    else if (text.endsWith('e.p.', end)) end -= 4;
    else break;
  }
  return end;
}

function readCastling(text: string): San | undefined {
  const match = CASTLES.exec(text);
  if (!match) return undefined;
  const castles = match[1] ? 'queenside' : 'kingside';
  const [role, file, rank] = [KING, ANY, ANY];
  return { role, file, rank, to: NOWHERE, promotion: NONE, castles };
}

/** The place of a character in the run of eight that `first` starts, or ANY. */
function coordinate(text: string, at: number, first: string): number {
  const place = text.charCodeAt(at) - first.charCodeAt(0);
  return place >= 0 && place < 8 ? place : ANY;
}

/** Reads what comes before the destination, which starts at `end`. */
function readOrigin(
  text: string,
  end: number,
  promotion: number,
): San | undefined {
  const to = indexIn(text, end);
  if (to === NOWHERE) return undefined;
  const role = codeOfLetter(text.charAt(0));
  let at = role === NONE ? 0 : 1;
  const file = at < end ? coordinate(text, at, 'a') : ANY;
  if (file !== ANY) at++;
  const rank = at < end ? coordinate(text, at, '1') : ANY;
  if (rank !== ANY) at++;
  if (at < end && (text[at] === 'x' || '-:'.includes(text.charAt(at)))) at++;
  if (at !== end) return undefined;
  return { role: role || PAWN, file, rank, to, promotion, castles: undefined };
}

export function readSan(text: string): San | undefined {
  let end = endOfMove(text);
  if (text[0] === 'O' || text[0] === '0') {
    return readCastling(text.slice(0, end));
  }
  let promotion = NONE;
  if (coordinate(text, end - 1, '1') === ANY) {
    promotion = codeOfLetter(text.charAt(--end).toUpperCase());
    if (promotion === NONE) return undefined;
    if (text[end - 1] === '=') end--;
  }
  return readOrigin(text, end - 2, promotion);
}

/** Whether a piece on `from` fits. A pawn with no file goes straight on. */
export function fitsOrigin(san: San, from: number): boolean {
  const file =
    san.file === ANY && san.role === PAWN ? fileOf(san.to) : san.file;
  return (
    (file === ANY || file === fileOf(from)) &&
    (san.rank === ANY || san.rank === rankOf(from))
  );
}
