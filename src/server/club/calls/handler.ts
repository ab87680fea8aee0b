import type { Answers } from '../../../club/answers.ts';
import type { Asked, Call } from '../../../club/calls.ts';
import type { ClubRefusal } from '../../../club/refusals.ts';
import type { Store } from '../../store/store.ts';
import type { MemberRow } from '../../store/tables.ts';
import type { Rooms } from '../rooms.ts';
import type { Solver } from '../solver.ts';

/** Anyone at all. */
export interface Visitor {
  readonly store: Store;
  readonly rooms: Rooms;
  readonly solver: Solver;
  readonly now: number;
  /** Counts against the address's allowance of wrong codes, unless it finds something. */
  guess<T>(
    find: () => Promise<T | undefined | false>,
    ifWrong: ClubRefusal,
  ): Promise<T>;
  /** Counts against the address's allowance of new members. */
  countJoin(): Promise<void>;
  /** After a deletion. A great deal may still be left when it resolves. */
  clearUp(): Promise<unknown>;
}

export interface Caller extends Visitor {
  readonly me: MemberRow;
  readonly tokenHash: string;
}

export type Handlers<C extends Call, Who = Caller> = {
  readonly [K in C]: (asked: Asked<K>, who: Who) => Promise<Answers[K]>;
};
