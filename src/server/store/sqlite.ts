import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type DialectAdapter,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteDialect,
  type SqliteStatement,
  sql,
} from 'kysely';
import Database from 'libsql';
import Promising from 'libsql/promise';
import { type Backend, newServerId } from './backend.ts';
import type { Tables } from './tables.ts';
import { pause } from './turns.ts';

/** Waiting for another process blocks this one, so it waits only briefly. */
const BUSY_MS = 200;
const LOOK_MS = 1000;
const MOST_STATEMENTS = 500;
/** Moves wait for a checkpoint, and one of the usual 1,000 pages takes 15 ms. */
const CHECKPOINT_PAGES = 250;

const nothing = () => {};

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

/** Its queries go one at a time, and each waits its turn. */
class AsideDialect extends Dialect {
  override createDriver(): Driver {
    const driver = super.createDriver();
    const acquire = driver.acquireConnection.bind(driver);
    driver.acquireConnection = () => acquire().finally(pause);
    return driver;
  }
}

function connect(file: string, pragmas: string) {
  const native = new Database(file);
  native.exec(`pragma busy_timeout = ${BUSY_MS}; ${pragmas}`);
  // A statement's memory is outside the heap, where the collector is slow to see it.
  const statements = new Map<string, SqliteStatement>();
  function prepare(text: string): SqliteStatement {
    const known = statements.get(text);
    if (known) return known;
    if (statements.size === MOST_STATEMENTS) statements.clear();
    const statement = native.prepare(text) as SqliteStatement;
    statements.set(text, statement);
    return statement;
  }
  return { native, prepare, close: () => void native.close() };
}

export function openSqlite(file: string): Backend {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = connect(
    file,
    `pragma journal_mode = wal; pragma synchronous = full;
    pragma secure_delete = on; pragma wal_autocheckpoint = ${CHECKPOINT_PAGES}`,
  );
  const { native } = database;
  const db = new Kysely<Tables>({ dialect: new Dialect({ database }) });
  const reader = async () => connect(file, 'pragma query_only = on');
  const asideDb = new Kysely<Tables>({
    dialect: new AsideDialect({ database: reader }),
  });

  // A prepared statement that meets a lock is never reset by libsql, and from
  // then on, writes seem to succeed but are not committed. So `exec` takes the lock.
  const transact: Backend['transact'] = (work) =>
    db.connection().execute(async (inside) => {
      native.exec('begin immediate');
      try {
        const result = await work(inside);
        // On another thread, so that sockets are served while the disk is waited for.
        await Promising.prototype.exec.call(native, 'commit');
        return result;
      } finally {
        if (native.inTransaction) native.exec('rollback');
      }
    });

  let timer: NodeJS.Timeout | undefined;
  return {
    db,
    asideDb,
    serverId: newServerId(),
    isShared: false,
    time: async () => Date.now(),
    transact,
    commit: transact,
    snapshot: (read) => db.transaction().execute(read),
    announce: nothing,
    follow: async () => nothing,
    // A command, such as `teacher-key`, writes from another process.
    async listen({ onGap }) {
      const version = async () =>
        JSON.stringify((await sql`pragma data_version`.execute(db)).rows);
      let known = await version();
      timer = setInterval(async () => {
        const now = await version().catch(() => known);
        if (now !== known) onGap();
        known = now;
      }, LOOK_MS);
    },
    async close() {
      clearInterval(timer);
      await asideDb.destroy();
      await db.destroy();
    },
  };
}
