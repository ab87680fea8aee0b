import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { type Backend, newServerId, type Scope } from './backend.ts';
import { openNews } from './postgres-news.ts';
import type { Db, Tables } from './tables.ts';

const PATIENCE_MS = 5000;

/** The whole club first and then each id, in one order, so that no two wait on each other. */
const lockOn = (scope: Scope | undefined) =>
  scope
    ? sql`select pg_advisory_xact_lock_shared(0) union all
        (select pg_advisory_xact_lock(1, hashtext(id))
          from unnest(${scope}::text[]) as id order by hashtext(id))`
    : sql`select pg_advisory_xact_lock(0)`;

async function time(db: Db): Promise<number> {
  const { rows } = await sql<{ ms: number }>`
    select (extract(epoch from clock_timestamp()) * 1000)::float8 as ms`.execute(
    db,
  );
  return Math.round(rows[0]?.ms ?? Number.NaN);
}

/**
 * A server that is cut off must not hold the others up. PgBouncer would refuse
 * this as a start-up parameter.
 */
const limitIdling = (client: pg.ClientBase) =>
  client.query(`set idle_in_transaction_session_timeout = ${2 * PATIENCE_MS}`);

function poolOf(settings: pg.ClientConfig, max: number): Db {
  const pool = new pg.Pool({ ...settings, max, onConnect: limitIdling });
  // A broken connection fails its query, and is dropped from the pool.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

export function openPostgres(connectionString: string): Backend {
  const serverId = newServerId();
  const settings = {
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
  };
  const [db, asideDb] = [poolOf(settings, 5), poolOf(settings, 3)];
  const news = openNews(db, settings, serverId);

  return {
    ...news,
    serverId,
    db,
    asideDb,
    isShared: true,
    time,
    transact: (work, scope) =>
      db.transaction().execute(async (inside) => {
        await lockOn(scope).execute(inside);
        return work(inside);
      }),
    commit: (statement) => statement(db),
    snapshot: (read) =>
      db.transaction().setIsolationLevel('repeatable read').execute(read),
    async close() {
      await news.close();
      await Promise.all([db.destroy(), asideDb.destroy()]);
    },
  };
}
