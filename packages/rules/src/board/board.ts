import { attackersOf, attacksFrom } from './attacks.ts';
import {
  emptyPlacement,
  holds,
  isOccupied,
  kingOf,
  listSquares,
  occupiedHi,
  occupiedLo,
  type Placement,
  roleAt,
  sideAt,
  togglePiece,
} from './bitboard.ts';
import type { Move } from './move.ts';
import {
  type Color,
  codeOf,
  colorOf,
  homeRank,
  PAWN,
  type Piece,
  pawnStep,
  roleOf,
  sideOf,
} from './piece.ts';
import { indexOf, NOWHERE, nameOf, rankOf, type Square } from './square.ts';

/** A piece and where it stands. */
export interface PlacedPiece extends Piece {
  readonly square: Square;
}

/** The piece on an occupied square. */
export function placedAt(bits: Placement, square: number): PlacedPiece {
  return {
    color: colorOf(sideAt(bits, square)),
    role: roleOf(roleAt(bits, square)),
    square: nameOf(square),
  };
}

export const isOnPawnRank = (side: number, square: number): boolean =>
  Math.abs(rankOf(square) - homeRank(side)) === 1;

function pawnPushes(bits: Placement, side: number, from: number): number[] {
  const one = from + pawnStep(side);
  if (one < 0 || one > 63 || isOccupied(bits, one)) return [];
  const two = one + pawnStep(side);
  const mayJump = isOnPawnRank(side, from) && !isOccupied(bits, two);
  return mayJump ? [one, two] : [one];
}

function reachFrom(bits: Placement, from: number): number[] {
  const side = sideAt(bits, from);
  const attacked = attacksFrom(bits, from);
  if (roleAt(bits, from) !== PAWN) {
    return attacked.filter((to) => !holds(bits, side, to));
  }
  const captures = attacked.filter((to) => holds(bits, side ^ 1, to));
  return [...pawnPushes(bits, side, from), ...captures];
}

function indexOrThrow(square: Square): number {
  const index = indexOf(square);
  if (index === NOWHERE) throw new RangeError(`Not a square: ${square}`);
  return index;
}

function put(bits: Placement, square: Square, piece: Piece | undefined): void {
  const at = indexOrThrow(square);
  if (isOccupied(bits, at)) {
    togglePiece(bits, sideAt(bits, at), roleAt(bits, at), at);
  }
  if (piece) togglePiece(bits, sideOf(piece.color), codeOf(piece.role), at);
}

/** Placement alone: any pieces, kings optional, nobody's turn. Immutable. */
export class Board {
  /** @internal */
  readonly bits: Placement;

  private constructor(bits: Placement) {
    this.bits = bits;
  }

  /** @internal */
  static over(bits: Placement): Board {
    return new Board(bits);
  }

  static of(pieces: Iterable<PlacedPiece>): Board {
    const bits = emptyPlacement();
    for (const piece of pieces) put(bits, piece.square, piece);
    return new Board(bits);
  }

  pieceAt(square: Square): PlacedPiece | undefined {
    const at = indexOrThrow(square);
    return isOccupied(this.bits, at) ? placedAt(this.bits, at) : undefined;
  }

  /** Every piece, from a1 to h8. */
  pieces(): PlacedPiece[] {
    const { bits } = this;
    const squares = listSquares(occupiedLo(bits), occupiedHi(bits));
    return squares.map((square) => placedAt(bits, square));
  }

  kingOf(color: Color): Square | undefined {
    const king = kingOf(this.bits, sideOf(color));
    return king === NOWHERE ? undefined : nameOf(king);
  }

  /** The squares that a piece attacks or guards, even if pinned (3.1.3). */
  attacks(square: Square): Square[] {
    if (!this.pieceAt(square)) return [];
    return attacksFrom(this.bits, indexOf(square)).map(nameOf);
  }

  /** The pieces of one colour that attack or guard a square. */
  attackers(square: Square, color: Color): PlacedPiece[] {
    const found = attackersOf(this.bits, sideOf(color), indexOrThrow(square));
    return found.map((from) => placedAt(this.bits, from));
  }

  /** Where a piece can go, leaving aside check, castling and en passant. */
  reach(square: Square): Square[] {
    if (!this.pieceAt(square)) return [];
    return reachFrom(this.bits, indexOf(square)).map(nameOf);
  }

  /** A board with one piece moved, lawfully or not, onto whatever is there. */
  moved({ from, to, promotion }: Move): Board {
    const piece = this.pieceAt(from);
    const bits = this.bits.slice();
    put(bits, from, undefined);
    put(bits, to, piece && promotion ? { ...piece, role: promotion } : piece);
    return new Board(bits);
  }

  /** A board with one square filled or, given no piece, emptied. */
  with(square: Square, piece: Piece | undefined): Board {
    const bits = this.bits.slice();
    put(bits, square, piece);
    return new Board(bits);
  }
}
