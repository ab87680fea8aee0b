import type { PlacedPiece } from '../../board/board.ts';
import type { Move } from '../../board/move.ts';
import type { Color } from '../../board/piece.ts';
import type { Position } from '../../board/position.ts';
import type { Clock } from '../clock.ts';
import { type Claim, claimsOf, type Ending, type Forfeit } from '../endings.ts';
import type { GameEvent, Terms } from './events.ts';

/** One side's move, as it stands on the scoresheet. */
export interface Ply {
  readonly move: Move;
  readonly san: string;
  /** The piece that moved, on the square that it left. */
  readonly piece: PlacedPiece;
  readonly captured: PlacedPiece | undefined;
  /** The position and the clock once the move was completed. */
  readonly position: Position;
  readonly clock: Clock | undefined;
}

/** One line of play under an arbiter. All else follows from its `log`. */
export interface Game {
  readonly log: readonly GameEvent[];
  readonly terms: Terms;
  readonly start: Position;
  /** The moves that stand: those taken back remain only in the log. */
  readonly plies: readonly Ply[];
  readonly position: Position;
  readonly clock: Clock | undefined;
  readonly paused: boolean;
  /** Whose offer of a draw awaits an answer. */
  readonly offer: Color | undefined;
  /** A resignation or a fallen flag that awaits its verdict. */
  readonly forfeit: Forfeit | undefined;
  readonly ending: Ending | undefined;
}

/** The position after a number of plies; 0 gives the start. */
export function positionAt(game: Game, plies: number): Position {
  return game.plies[plies - 1]?.position ?? game.start;
}

/** How many times a position has stood on the board so far. */
export function occurrencesOf(game: Game, position: Position): number {
  // Nothing from before a capture or a pawn's move can come back.
  const first = Math.max(0, game.plies.length - position.halfmoves);
  let count = 0;
  for (let ply = first; ply <= game.plies.length; ply++) {
    if (positionAt(game, ply).repeats(position)) count++;
  }
  return count;
}

/** The draws that the player to move may claim now. */
export function claimableDraws(game: Game): Claim[] {
  if (game.ending || game.forfeit) return [];
  return claimsOf(game.position, occurrencesOf(game, game.position));
}

export const lastEventTime = (game: Game): number => game.log.at(-1)?.at ?? 0;
