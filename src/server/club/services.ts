import type { Store } from '../store/store.ts';
import type { Pulse } from './pulse.ts';
import type { Solver } from './solver.ts';

/** What every part of the club works with. */
export interface Services {
  readonly store: Store;
  readonly pulse: Pulse;
  readonly solver: Solver;
  /** For a failure that is nobody's mistake: it is logged, and doubts the store. */
  onTrouble(error: unknown): void;
}
