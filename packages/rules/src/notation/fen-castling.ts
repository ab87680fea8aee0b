// A FEN's castling field: KQkq, Shredder's rook files, and X-FEN's mixture.
import {
  holdsPiece,
  kingOf,
  type Placement,
  sideAt,
} from '../board/bitboard.ts';
import { castlingRooks, rightAt, rookOnWing } from '../board/castling.ts';
import type { Core } from '../board/core.ts';
import type { Variant } from '../board/move.ts';
import { BLACK, homeRank, ROOK, WHITE } from '../board/piece.ts';
import { FILES, fileOf, NOWHERE, rankOf } from '../board/square.ts';

export const CASTLING_FIELD = /^(-|[KQA-Hkqa-h-]{1,8})$/;

export const namesRookFiles = (field: string): boolean => /[a-h]/i.test(field);

function outermostRook(bits: Placement, king: number, kingside: boolean) {
  const side = sideAt(bits, king);
  const inwards = kingside ? -1 : 1;
  for (let at = kingside ? king | 7 : king & 56; at !== king; at += inwards) {
    if (holdsPiece(bits, side, ROOK, at)) return at;
  }
  return NOWHERE;
}

function couldStartSo(king: number, rook: number, variant: Variant): boolean {
  if (variant === 'chess960') return fileOf(king) > 0 && fileOf(king) < 7;
  return fileOf(king) === 4 && (fileOf(rook) === 0 || fileOf(rook) === 7);
}

function rookNamed(bits: Placement, king: number, name: string): number {
  if (name === 'k' || name === 'q') {
    return outermostRook(bits, king, name === 'k');
  }
  const rook = (king & 56) + FILES.indexOf(name);
  return holdsPiece(bits, sideAt(bits, king), ROOK, rook) ? rook : NOWHERE;
}

/** The rights that the placement bears out, and the letters that it doesn't. */
export function readCastling(
  bits: Placement,
  field: string,
  variant: Variant,
): { rights: number; stale: string } {
  let rights = 0;
  let stale = '';
  for (const letter of field.replaceAll('-', '')) {
    const side = letter < 'a' ? WHITE : BLACK;
    const king = kingOf(bits, side);
    const rook = rookNamed(bits, king, letter.toLowerCase());
    const holdsRight =
      rankOf(king) === homeRank(side) &&
      rook !== NOWHERE &&
      couldStartSo(king, rook, variant) &&
      rookOnWing(rights, king, rook > king) === NOWHERE;
    if (holdsRight) rights |= rightAt(rook);
    else stale += letter;
  }
  return { rights, stale };
}

export function writeCastling({ bits, rights }: Core, shredder: boolean) {
  if (rights === 0) return '-';
  const rooks = castlingRooks(rights).reverse();
  const lettersOf = (side: number) =>
    rooks
      .filter((rook) => rankOf(rook) === homeRank(side))
      .map((rook) => {
        const king = kingOf(bits, side);
        const isOutermost = rook === outermostRook(bits, king, rook > king);
        if (shredder || !isOutermost) return FILES[fileOf(rook)];
        return rook > king ? 'k' : 'q';
      })
      .join('');
  return lettersOf(WHITE).toUpperCase() + lettersOf(BLACK);
}
