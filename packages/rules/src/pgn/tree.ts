// A game as PGN holds it: tags, moves, variations and comments, no arbiter.
import type { Move } from '../board/move.ts';
import type { Position } from '../board/position.ts';
import type { GameResult } from '../laws/endings.ts';

/** `*` is a game that is unfinished, or whose result is not known. */
export type PgnResult = GameResult | '*';

export interface TreeMove {
  /** Standard English SAN, however it was written; `--` for a null move. */
  readonly san: string;
  /** Left out for a null move. */
  readonly move?: Move;
  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on. */
  readonly glyphs: readonly number[];
  readonly commentsBefore: readonly string[];
  readonly comments: readonly string[];
  /** Lines that could have been played instead of this move. */
  readonly variations: readonly (readonly TreeMove[])[];
}

export interface GameTree {
  readonly tags: ReadonlyMap<string, string>;
  readonly start: Position;
  /** On the game as a whole, ahead of its first move. */
  readonly comments: readonly string[];
  readonly glyphs: readonly number[];
  /** The main line. */
  readonly moves: readonly TreeMove[];
  readonly result: PgnResult;
}
