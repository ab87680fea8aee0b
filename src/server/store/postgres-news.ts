// News between servers. Each has a channel of its own, and `followers` says
// which of them want to hear of a game, a member or a class.
//
// A follower's row is committed before it reads, and a writer looks for
// followers after its commit. So one of the two always sees the other.
import { type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import type { Listener, News } from './backend.ts';
import { Batcher } from './batcher.ts';
import type { Db } from './tables.ts';

const CHANNEL = 'adoube_';
const AT_ONCE = 500;
const RETRY_MS = 1000;
const PACE_MS = 12;

/** Each has a number of its own, so that a late deletion never takes a newer row. */
interface Following {
  readonly id: string;
  readonly n: number;
  readonly isOver?: boolean;
}

/** Short, and it names nobody. Two that clash cost only some needless news. */
const hashed = (id: RawBuilder<unknown>) => sql`hashtext(${id})`;

/** Keeps one connection listening, and says when it may have missed something. */
function keepListening(
  settings: pg.ClientConfig,
  channel: string,
  listener: Listener,
) {
  let client: pg.Client | undefined;
  let isStopped = false;

  async function connect(): Promise<void> {
    const next = new pg.Client(settings);
    client = next;
    next.on('error', () => drop(next));
    next.on('notification', ({ payload = '' }) => listener.onNews(payload));
    try {
      await next.connect();
      await next.query(`listen ${channel}`);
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

/** `offset 0` holds the planner to the index: it would often read the whole table. */
const notify = (serverId: string, topics: string[]) => sql`
  select pg_notify(${CHANNEL} || "serverId", topic)
  from unnest(string_to_array(${topics.join('\n')}, e'\n')) as topic,
    lateral (select distinct "serverId" from followers
      where subject = ${hashed(sql`split_part(topic, ':', 2)`)}
      and "serverId" <> ${serverId} offset 0) as others`;

function record(serverId: string, changes: Following[]) {
  const over = changes.filter(({ isOver }) => isOver);
  const begun = changes.filter(({ n }) => !over.some((it) => it.n === n));
  const rowsOf = (some: Following[]) => sql`
    select ${hashed(sql`id`)}, ${serverId}::text, n from unnest(
      ${some.map(({ id }) => id)}::text[], ${some.map(({ n }) => n)}::float8[]
    ) as it(id, n)`;
  return sql`
    with gone as (delete from followers
      where (subject, "serverId", n) in (${rowsOf(over)}))
    insert into followers (subject, "serverId", n) ${rowsOf(begun)}`;
}

export function openNews(db: Db, settings: pg.ClientConfig, serverId: string) {
  const sender = <T>(
    statement: (serverId: string, items: T[]) => RawBuilder<unknown>,
    paceMs?: number,
  ) =>
    new Batcher<T, void>(
      AT_ONCE,
      (items) =>
        statement(serverId, items)
          .execute(db)
          .then(() => items.map(() => undefined)),
      paceMs,
    );
  const [topics, followings] = [sender(notify), sender(record, PACE_MS)];
  let listening: ReturnType<typeof keepListening> | undefined;
  let isClosed = false;
  let count = 0;

  function insist<T>(batcher: Batcher<T, void>, item: T): void {
    if (isClosed) return;
    const again = () => insist(batcher, item);
    batcher.add(item).catch(() => setTimeout(again, RETRY_MS).unref());
  }

  return {
    announce: (topic) => insist(topics, topic),
    async follow(id) {
      const n = count++;
      const stop = () => insist(followings, { id, n, isOver: true });
      await followings.add({ id, n }).catch((error) => {
        stop();
        throw error;
      });
      return stop;
    },
    listen(listener) {
      listening = keepListening(settings, CHANNEL + serverId, listener);
      return listening.started;
    },
    async close() {
      isClosed = true;
      listening?.stop();
      await Promise.all([topics.idle(), followings.idle()]);
    },
  } satisfies News;
}
