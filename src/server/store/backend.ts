import { randomBytes } from 'node:crypto';
import type { Db } from './tables.ts';

export interface Listener {
  onNews(topic: string): void;
  /** Some news may have been missed. */
  onGap(): void;
}

/** Between servers. A topic is `subject:id`, and may go on after another colon. */
export interface News {
  /** After a commit. It goes to the other servers that follow its id. */
  announce(topic: string): void;
  /** Once it resolves, no later commit goes untold. Gives the way to stop. */
  follow(id: string): Promise<() => void>;
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}

/**
 * The ids of the members, classes and games that a write keeps to. It then waits
 * only for writes that name one of them, and for those that have no scope.
 */
export type Scope = readonly string[];

/** All that differs between SQLite and PostgreSQL. */
export interface Backend extends News {
  readonly serverId: string;
  readonly db: Db;
  /** For reads that can wait. However many there are, `db` stays free. */
  readonly asideDb: Db;
  /** Whether other servers may be using it. */
  readonly isShared: boolean;
  /** The time that every server goes by. */
  time(db: Db): Promise<number>;
  /** A transaction, with no other in its scope under way on any server. */
  transact<T>(work: (db: Db) => Promise<T>, scope?: Scope): Promise<T>;
  /** Commits one statement. */
  commit<T>(statement: (db: Db) => Promise<T>): Promise<T>;
  /** Reads from one unchanging state, while play goes on. */
  snapshot<T>(read: (db: Db) => Promise<T>): Promise<T>;
}

export const newServerId = (): string => randomBytes(12).toString('hex');
