import type { Color, Game, Move } from 'adoube/rules';
import type { Engine } from '../engine/engine.ts';

/** A computer player. It rejects if it is aborted or its engine fails. */
export interface Opponent {
  chooseMove(game: Game, budgetMs: number, signal: AbortSignal): Promise<Move>;
  acceptsDraw(game: Game, color: Color, signal: AbortSignal): Promise<boolean>;
}

/** What the host lends to an opponent. */
export interface Means {
  readonly engine: Engine;
  /** From 0 up to, but never, 1. */
  readonly random: () => number;
}
