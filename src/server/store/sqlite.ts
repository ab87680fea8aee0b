import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type DialectAdapter,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  type SqliteStatement,
} from 'kysely';
import Database from 'libsql';
import type { Backend } from './backend.ts';
import type { Tables } from './tables.ts';

/** Waiting for another process blocks this one, so it waits only briefly. */
const BUSY_MS = 200;
const MOST_STATEMENTS = 500;

/** SQLite can roll back a change of layout, though Kysely does not assume so. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new Adapter();
  }
}

export function openSqlite(file: string): Backend {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const native = new Database(file);
  native.exec(
    `pragma busy_timeout = ${BUSY_MS}; pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on`,
  );
  // A statement's memory is outside the heap, where the collector is slow to see it.
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const known = statements.get(sql);
    if (known) return known;
    if (statements.size === MOST_STATEMENTS) statements.clear();
    const statement = native.prepare(sql) as SqliteStatement;
    statements.set(sql, statement);
    return statement;
  }
  const database = {
    prepare,
    close: () => void native.close(),
    get inTransaction() {
      return native.inTransaction;
    },
  };
  const db = new Kysely<Tables>({ dialect: new Dialect({ database }) });
  return {
    db,
    isShared: false,
    time: async () => Date.now(),
    snapshot: (read) => db.transaction().execute(read),
    announce() {},
    async listen() {},
    close: () => db.destroy(),
  };
}
