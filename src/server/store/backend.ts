import type { Db } from './tables.ts';

export interface Listener {
  onNews(topic: string): void;
  /** Some news may have been missed. */
  onGap(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly db: Db;
  /** For reads that can wait. However many there are, `db` stays free. */
  readonly asideDb: Db;
  /** Whether other servers may be using it. */
  readonly isShared: boolean;
  /** The time that every server goes by. */
  time(db: Db): Promise<number>;
  /** A transaction, with no other under way on any server. */
  transact<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Commits one statement. */
  commit<T>(statement: (db: Db) => Promise<T>): Promise<T>;
  /** Reads from one unchanging state, while play goes on. */
  snapshot<T>(read: (db: Db) => Promise<T>): Promise<T>;
  /** Tells the other servers, if there are any. */
  announce(topic: string): void;
  listen(listener: Listener): Promise<void>;
  close(): Promise<void>;
}
