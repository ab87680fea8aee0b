import type { Color, MateVerdict, Position } from 'adoube/rules';
import type { Watcher } from '../coach/watch.ts';
import type { Opponent } from '../opponents/opponent.ts';
import type { GameRecord } from './record.ts';

/** All that a table needs of the world. */
export interface Host {
  /** Milliseconds, on a clock that never runs backwards. */
  now(): number;
  /** From 0 up to, but never, 1. */
  random(): number;
  /** Rejects if there is no such opponent, or it cannot be loaded. */
  opponent(id: string): Promise<Opponent>;
  /** Left out where there are no teaching games. */
  watcher?(): Promise<Watcher>;
  canMate(position: Position, color: Color): Promise<MateVerdict>;
  /**
   * Stores a record. If the stored one holds something that it lacks, stores
   * nothing and returns that one instead. Rejects if storage fails.
   */
  save(record: GameRecord): Promise<GameRecord | undefined>;
}
