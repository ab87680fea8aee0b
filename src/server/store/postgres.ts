import { randomUUID } from 'node:crypto';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Backend, Listener } from './backend.ts';
import { Batcher } from './batcher.ts';
import type { Db, Tables } from './tables.ts';

const CHANNEL = 'adoube';
/** A notification holds under 8,000 bytes. */
const TOPICS_AT_ONCE = 150;
const RETRY_MS = 1000;
const PATIENCE_MS = 5000;

/** Keeps one connection listening, and says when it may have missed something. */
function keepListening(
  settings: pg.ClientConfig,
  self: string,
  listener: Listener,
) {
  let client: pg.Client | undefined;
  let isStopped = false;

  async function connect(): Promise<void> {
    const next = new pg.Client(settings);
    client = next;
    next.on('error', () => drop(next));
    next.on('notification', ({ payload = '' }) => {
      const [sender, ...topics] = payload.split(' ');
      if (sender !== self) topics.forEach(listener.onNews);
    });
    try {
      await next.connect();
      await next.query(`listen ${CHANNEL}`);
      listener.onGap();
    } catch {
      drop(next);
    }
  }

  function drop(old: pg.Client): void {
    if (client === old) client = undefined;
    old.end().catch(() => undefined);
  }

  // A connection that is merely cut off reports nothing until it is used.
  const timer = setInterval(() => {
    const current = client;
    if (current) current.query('select 1').catch(() => drop(current));
    else if (!isStopped) void connect();
  }, RETRY_MS);

  return {
    started: connect(),
    stop() {
      isStopped = true;
      clearInterval(timer);
      if (client) drop(client);
    },
  };
}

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
  const self = randomUUID();
  const settings = {
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
  };
  const [db, asideDb] = [poolOf(settings, 5), poolOf(settings, 3)];
  const news = new Batcher<string, void>(TOPICS_AT_ONCE, async (topics) => {
    const payload = [self, ...new Set(topics)].join(' ');
    await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(db);
    return topics.map(() => undefined);
  });
  let listening: ReturnType<typeof keepListening> | undefined;
  let isClosed = false;

  function announce(topic: string): void {
    if (isClosed) return;
    news.add(topic).catch(() => setTimeout(announce, RETRY_MS, topic).unref());
  }

  return {
    db,
    asideDb,
    isShared: true,
    time,
    transact: (work) =>
      db.transaction().execute(async (inside) => {
        await sql`update settings set value = '' where name = 'lock'`.execute(
          inside,
        );
        return work(inside);
      }),
    commit: (statement) => statement(db),
    snapshot: (read) =>
      db.transaction().setIsolationLevel('repeatable read').execute(read),
    announce,
    listen(listener) {
      listening = keepListening(settings, self, listener);
      return listening.started;
    },
    async close() {
      isClosed = true;
      listening?.stop();
      await news.idle();
      await Promise.all([db.destroy(), asideDb.destroy()]);
    },
  };
}
