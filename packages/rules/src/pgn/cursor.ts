// A place in a line of play, on the fast core, that can step back once.
import {
  type Core,
  cloneCore,
  isKingAttacked,
  make,
  unmake,
} from '../board/core.ts';
import { type Move, packMove, type Variant } from '../board/move.ts';
import { moverOf, NO_MOVE } from '../board/packed-move.ts';
import { NONE, PAWN, roleOf } from '../board/piece.ts';
import { Position } from '../board/position.ts';
import { soleMoveTo } from '../board/sole-mover.ts';
import { NOWHERE, nameOf } from '../board/square.ts';
import { resolveSan } from '../notation/san.ts';
import { ANY, type San } from '../notation/san-syntax.ts';

/** The side to move passes. No real move packs to this. */
export const NULL_MOVE = -1;

export class Cursor {
  readonly core: Core;
  private readonly variant: Variant;
  private halfmoves: number;
  fullmoves: number;
  /** The last move, and what it takes to undo it. */
  last = NO_MOVE;
  private undo = 0;
  private halfmovesBefore = 0;

  constructor(position: Position) {
    const { core, variant, halfmoves, fullmoves } = position;
    this.core = cloneCore(core);
    this.variant = variant;
    this.halfmoves = halfmoves;
    this.fullmoves = fullmoves;
  }

  get position(): Position {
    return Position.over(
      cloneCore(this.core),
      this.variant,
      this.halfmoves,
      this.fullmoves,
    );
  }

  /** The position in which the last move was made. */
  get previous(): Position {
    const core = cloneCore(this.core);
    if (this.last !== NULL_MOVE) unmake(core, this.last, this.undo);
    else {
      core.turn ^= 1;
      core.skipped = this.undo;
    }
    return Position.over(
      core,
      this.variant,
      this.halfmovesBefore,
      this.fullmoves - core.turn,
    );
  }

  get hasCaptured(): boolean {
    return (this.undo & 7) !== NONE;
  }

  /** Plays the move meant, if it is legal, and returns whether it was. */
  play(san: San): boolean {
    const { core } = this;
    const isPlain = san.rank === ANY && san.promotion === NONE && !san.castles;
    const sole = isPlain
      ? soleMoveTo(core, san.role, san.file, san.to)
      : NO_MOVE;
    const move = sole === NO_MOVE ? resolve(core, san) : sole;
    if (move === NO_MOVE) return false;
    const undo = make(core, move);
    if (isKingAttacked(core.bits, core.turn ^ 1)) {
      unmake(core, move, undo);
      return false;
    }
    this.count(move, undo);
    if (moverOf(move) === PAWN || this.hasCaptured) this.halfmoves = 0;
    return true;
  }

  /** Plays a null move, unless in check, and returns whether it did. */
  pass(): boolean {
    const { core } = this;
    const { bits, turn, skipped } = core;
    if (isKingAttacked(bits, turn)) return false;
    core.skipped = NOWHERE;
    core.turn ^= 1;
    this.count(NULL_MOVE, skipped);
    return true;
  }

  private count(move: number, undo: number): void {
    this.last = move;
    this.undo = undo;
    this.halfmovesBefore = this.halfmoves++;
    this.fullmoves += this.core.turn ^ 1;
  }
}

/** Two bare squares may mean any piece, and not only a pawn. */
export function squaresIn(san: San): Move | undefined {
  if (san.role !== PAWN || san.file === ANY || san.rank === ANY)
    return undefined;
  const promotion = san.promotion === NONE ? undefined : roleOf(san.promotion);
  return {
    from: nameOf(san.rank * 8 + san.file),
    to: nameOf(san.to),
    promotion,
  };
}

function resolve(core: Core, san: San): number {
  const move = squaresIn(san);
  return move ? packMove(core, move) : resolveSan(core, san);
}
