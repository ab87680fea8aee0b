// Between the public `Move` and the core's packed integer.
import { holds, holdsPiece, roleAt } from './bitboard.ts';
import { kingLanding, rookOnWing } from './castling.ts';
import type { Core } from './core.ts';
import { findMovesTo, matches } from './generate.ts';
import { CASTLING, fromOf, NO_MOVE, promotionOf, toOf } from './packed-move.ts';
import { codeOf, KING, ROOK, type Role, roleOf } from './piece.ts';
import { indexOf, NOWHERE, nameOf, rankOf, type Square } from './square.ts';

export type Variant = 'standard' | 'chess960';

/**
 * Castling is given as the king's two-square move in standard chess and as
 * king to rook in Chess960. Both forms are accepted in both.
 */
export interface Move {
  readonly from: Square;
  readonly to: Square;
  readonly promotion?: Role;
}

export function unpackMove(move: number, variant: Variant): Move {
  const from = nameOf(fromOf(move));
  if (move & CASTLING && variant === 'standard') {
    return { from, to: nameOf(kingLanding(fromOf(move), toOf(move))) };
  }
  const to = nameOf(toOf(move));
  const promotion = promotionOf(move);
  return promotion ? { from, to, promotion: roleOf(promotion) } : { from, to };
}

/** Whether a king's move is a leap to where castling would put it. */
export function leapsToCastle(king: number, to: number): boolean {
  return Math.abs(to - king) > 1 && to === kingLanding(king, to);
}

/** The rook that a king's move means to castle with, or NOWHERE. */
function rookMeant(core: Core, king: number, to: number): number {
  if (rankOf(king) !== rankOf(to)) return NOWHERE;
  if (!leapsToCastle(king, to)) {
    return holdsPiece(core.bits, core.turn, ROOK, to) ? to : NOWHERE;
  }
  return rookOnWing(core.rights, king, to > king);
}

/** The packed form of a legal move, or NO_MOVE. */
export function packMove(core: Core, move: Move): number {
  const from = indexOf(move.from);
  let to = indexOf(move.to);
  if (from === NOWHERE || to === NOWHERE) return NO_MOVE;
  if (!holds(core.bits, core.turn, from)) return NO_MOVE;
  const role = roleAt(core.bits, from);
  const rook = role === KING ? rookMeant(core, from, to) : NOWHERE;
  if (rook !== NOWHERE) to = rook;
  const count = findMovesTo(core, role, to, codeOf(move.promotion));
  for (let i = 0; i < count; i++) {
    if (fromOf(matches[i]!) === from) return matches[i]!;
  }
  return NO_MOVE;
}

/** For callers that promise a legal move: anything else is their bug. */
export function packLegalMove(core: Core, move: Move): number {
  // From JavaScript, it may be a move's text, or a parser's `undefined`.
  const packed = move?.from && move.to ? packMove(core, move) : NO_MOVE;
  if (packed !== NO_MOVE) return packed;
  throw new RangeError(`Not a legal move: ${JSON.stringify(move)}`);
}
