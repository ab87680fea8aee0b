import { attackersOf } from './attacks.ts';
import { kingOf } from './bitboard.ts';
import { Board, type PlacedPiece, placedAt } from './board.ts';
import { castlingRooks } from './castling.ts';
import {
  type Core,
  cloneCore,
  isKingAttacked,
  make,
  victimOf,
} from './core.ts';
import { findMovesTo, hasLegalMove, legalMoves } from './generate.ts';
import {
  type Move,
  packLegalMove,
  packMove,
  unpackMove,
  type Variant,
} from './move.ts';
import { moverOf, NO_MOVE } from './packed-move.ts';
import { type Color, colorOf, NONE, PAWN } from './piece.ts';
import { NOWHERE, nameOf, type Square } from './square.ts';

/** A lawful position. Immutable: `play` returns a new one. */
export class Position {
  /** @internal Never changed: clone it before `make`. */
  readonly core: Core;
  readonly variant: Variant;
  /** Moves by either side since the last capture or pawn move. */
  readonly halfmoves: number;
  /** The number of the move in progress, from 1. */
  readonly fullmoves: number;

  private constructor(
    core: Core,
    variant: Variant,
    halfmoves: number,
    fullmoves: number,
  ) {
    this.core = core;
    this.variant = variant;
    this.halfmoves = halfmoves;
    this.fullmoves = fullmoves;
  }

  /** @internal The caller has checked that the core is lawful. */
  static over(
    core: Core,
    variant: Variant,
    halfmoves: number,
    fullmoves: number,
  ): Position {
    return new Position(core, variant, halfmoves, fullmoves);
  }

  get board(): Board {
    return Board.over(this.core.bits);
  }

  get turn(): Color {
    return colorOf(this.core.turn);
  }

  /** The rooks, of both sides, that keep the right to castle. */
  get castlingRooks(): Square[] {
    return castlingRooks(this.core.rights).map(nameOf);
  }

  /** Where an en passant capture would land, only if one is legal. */
  get enPassant(): Square | undefined {
    const { core } = this;
    if (core.skipped === NOWHERE) return undefined;
    const isLegal = findMovesTo(core, PAWN, core.skipped, NONE) > 0;
    return isLegal ? nameOf(core.skipped) : undefined;
  }

  /** All legal moves, or those of the piece on one square. */
  legalMoves(from?: Square): Move[] {
    const moves = legalMoves(this.core).map((move) =>
      unpackMove(move, this.variant),
    );
    return from ? moves.filter((move) => move.from === from) : moves;
  }

  isLegal(move: Move): boolean {
    return packMove(this.core, move) !== NO_MOVE;
  }

  /**
   * The position after a legal move. Throws a RangeError for any other:
   * pass a move of unknown origin through `judgeMove` first.
   */
  play(move: Move): Position {
    const packed = packLegalMove(this.core, move);
    const resets =
      moverOf(packed) === PAWN || victimOf(this.core, packed) !== NONE;
    const core = cloneCore(this.core);
    make(core, packed);
    return new Position(
      core,
      this.variant,
      resets ? 0 : this.halfmoves + 1,
      this.fullmoves + this.core.turn,
    );
  }

  /**
   * The position after a null move, which analysis uses to show a threat.
   * Throws a RangeError in check.
   */
  pass(): Position {
    if (this.isCheck()) throw new RangeError('A side in check cannot pass');
    const core = cloneCore(this.core);
    core.turn ^= 1;
    core.skipped = NOWHERE;
    const fullmoves = this.fullmoves + this.core.turn;
    return new Position(core, this.variant, this.halfmoves + 1, fullmoves);
  }

  /** The pieces that give check. */
  checkers(): PlacedPiece[] {
    const { bits, turn } = this.core;
    const squares = attackersOf(bits, turn ^ 1, kingOf(bits, turn));
    return squares.map((square) => placedAt(bits, square));
  }

  isCheck(): boolean {
    return isKingAttacked(this.core.bits, this.core.turn);
  }

  isCheckmate(): boolean {
    return this.isCheck() && !hasLegalMove(this.core);
  }

  isStalemate(): boolean {
    return !this.isCheck() && !hasLegalMove(this.core);
  }

  /** Whether two positions are the same for repetition (Article 9.2.3). */
  repeats(other: Position): boolean {
    const [a, b] = [this.core, other.core];
    return (
      a.turn === b.turn &&
      a.rights === b.rights &&
      a.bits.every((word, i) => word === b.bits[i]) &&
      this.enPassant === other.enPassant
    );
  }
}

/** The king of the side to move. */
export function kingToMove(position: Position): PlacedPiece {
  const { bits, turn } = position.core;
  return placedAt(bits, kingOf(bits, turn));
}
