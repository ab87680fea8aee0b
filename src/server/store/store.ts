// The club's one store. The database is the only truth.
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { CompiledQuery, sql } from 'kysely';
import type { Backend, Scope } from './backend.ts';
import { Batcher } from './batcher.ts';
import { countEditions } from './editions.ts';
import { migrate } from './migrations.ts';
import type { Db, Tables } from './tables.ts';
import { SLICE_MS } from './turns.ts';

export interface Place {
  /** A PostgreSQL URL. Left out, SQLite in `folder`. */
  readonly url?: string | undefined;
  readonly folder: string;
}

/** Publishes a topic once the work is committed. */
export type Tell = (topic: string) => void;
export type Work<T> = (db: Db, tell: Tell) => Promise<T>;

interface Write {
  readonly work: Work<unknown>;
  readonly scope: Scope | undefined;
}

type StepRow = Tables['steps'];
type Outcome = { value: unknown; topics: Set<string> } | { error: unknown };

const BATCH = 200;
/** From one commit to the next. With none, a busy server does little but commit. */
const PACE_MS = 12;

const placeOf = ({ gameId, n }: Omit<StepRow, 'body'>) => `${gameId} ${n}`;

/** Written out, since every move passes here and the query builder is slow. */
function insertOf(rows: readonly StepRow[]) {
  const values = rows.map(
    (_, i) => `($${3 * i + 1},$${3 * i + 2},$${3 * i + 3})`,
  );
  return CompiledQuery.raw(
    `insert into steps ("gameId", n, body) values ${values}
      on conflict do nothing returning "gameId", n`,
    rows.flatMap(({ gameId, n, body }) => [gameId, n, body]),
  );
}

export class Store {
  readonly backend: Backend;
  /** For reading. Inside `write`, use the one that it gives. */
  readonly db: Db;
  /** Emits `news` with a topic, and `gap` when some may have been missed. */
  readonly events: EventEmitter<{ news: [string]; gap: [] }>;
  /** The same store for calls and chores. They queue apart, so no move waits behind them. */
  readonly aside: Store;
  readonly #writes = new Batcher(
    BATCH,
    (writes: Write[]) => this.#commit(writes),
    PACE_MS,
  );
  readonly #steps = new Batcher(
    BATCH,
    (rows: StepRow[]) => this.#insert(rows),
    PACE_MS,
  );

  constructor(backend: Backend, main?: Store) {
    this.backend = backend;
    this.db = main ? backend.asideDb : backend.db;
    this.events = main?.events ?? new EventEmitter();
    this.aside = main ? this : new Store(backend, this);
  }

  /** All or nothing, and with no other `write` in its scope under way on any server. */
  async write<T>(work: Work<T>, scope?: Scope): Promise<T> {
    const outcome = await this.#writes.add({ work, scope });
    if ('error' in outcome) throw outcome.error;
    for (const topic of outcome.topics) {
      this.events.emit('news', topic);
      this.backend.announce(topic);
    }
    return outcome.value as T;
  }

  /** False if another writer took that place in the game first. */
  append(row: StepRow): Promise<boolean> {
    return this.#steps.add(row);
  }

  listen(): Promise<void> {
    return this.backend.listen({
      onNews: (topic) => this.events.emit('news', topic),
      onGap: () => this.events.emit('gap'),
    });
  }

  async close(): Promise<void> {
    const batchers = [this, this.aside].flatMap((it) => [
      it.#writes,
      it.#steps,
    ]);
    await Promise.all(batchers.map((it) => it.idle()));
    await this.backend.close();
  }

  #commit(writes: Write[]): Promise<Outcome[]> {
    const scope = writes.every((it) => it.scope)
      ? writes.flatMap((it) => it.scope ?? [])
      : undefined;
    return this.backend.transact(async (db) => {
      const outcomes: Outcome[] = [];
      const until = performance.now() + SLICE_MS;
      for (const { work } of writes) {
        outcomes.push(await inSavepoint(db, work));
        if (performance.now() > until) break;
      }
      const told = outcomes.flatMap((it) =>
        'topics' in it ? [...it.topics] : [],
      );
      await countEditions(db, told);
      return outcomes;
    }, scope);
  }

  async #insert(rows: StepRow[]): Promise<boolean[]> {
    // In one order everywhere, so that two servers never wait on each other.
    const sorted = rows.toSorted(
      (a, b) => Number(a.gameId > b.gameId) - Number(a.gameId < b.gameId),
    );
    const { rows: added } = await this.backend.commit((db) =>
      db.executeQuery<StepRow>(insertOf(sorted)),
    );
    // Of two rows for one place, the first went in.
    const places = new Set(added.map(placeOf));
    return rows.map((row) => places.delete(placeOf(row)));
  }
}

async function inSavepoint(db: Db, work: Work<unknown>): Promise<Outcome> {
  const topics = new Set<string>();
  await sql`savepoint work`.execute(db);
  const outcome = await work(db, (topic) => topics.add(topic)).then(
    (value) => ({ value, topics }),
    (error: unknown) => ({ error }),
  );
  if ('error' in outcome) await sql`rollback to savepoint work`.execute(db);
  await sql`release savepoint work`.execute(db);
  return outcome;
}

export const fileOf = ({ folder }: Place): string => join(folder, 'club.db');

/** An older `version` is for trying an upgrade. */
export async function openStore(
  place: Place,
  version?: string,
): Promise<Store> {
  const { url } = place;
  const backend = url
    ? (await import('./postgres.ts')).openPostgres(url)
    : (await import('./sqlite.ts')).openSqlite(fileOf(place));
  try {
    await migrate(backend.db, version);
  } catch (error) {
    await backend.close();
    throw error;
  }
  return new Store(backend);
}
