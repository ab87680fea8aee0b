// A club's backup, the same for both stores: gzipped JSON Lines, a heading and
// then one row a line. Gzip's checksum tells a damaged or cut file.

import { sql } from 'kysely';
import * as z from 'zod/mini';
import say from '#words/server';
import { turnAssignmentsIntoHomework } from './assignments.ts';
import { type Column, TABLES } from './layout.ts';
import { markPairedGames } from './paired-games.ts';
import type { Db, Tables } from './tables.ts';

const FORMAT = 'adoube-club';
const VERSION = 3;
const PAGE = 200;
/** Long rows are inserted sooner, so that a page of them fits in memory. */
const PAGE_LENGTH = 2_000_000;

/** Tokens and invitations would let a reader in; seeks and presence are stale at once. */
const KEPT = [
  'settings',
  // The last heartbeat, from which running clocks get their time back.
  'servers',
  'outages',
  'members',
  'classes',
  'colleagues',
  'leaveRequests',
  'notices',
  'homework',
  'games',
  'steps',
  'rounds',
  'boards',
  'tournaments',
  'records',
  'remains',
] as const satisfies (keyof Tables)[];

type Kept = (typeof KEPT)[number];
type Row = Record<string, unknown>;
export type Counts = Partial<Record<Kept, number>>;

async function* rowsOf(db: Db, table: Kept): AsyncGenerator<Row> {
  const { key } = TABLES[table];
  const order = sql.join(key.map((column) => sql.ref(column)));
  let after = sql``;
  for (;;) {
    const { rows } = await sql<Row>`select * from ${sql.table(table)} ${after}
      order by ${order} limit ${PAGE}`.execute(db);
    yield* rows;
    const last = rows[PAGE - 1];
    if (!last) return;
    after = sql`where (${order}) > (${sql.join(key.map((it) => last[it]))})`;
  }
}

/** `db` must be a snapshot. */
export async function* linesOf(db: Db, counts: Counts) {
  yield `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
  for (const table of KEPT) {
    for await (const row of rowsOf(db, table)) {
      counts[table] = (counts[table] ?? 0) + 1;
      yield `${JSON.stringify({ table, row })}\n`;
    }
  }
}

const VALUES: Record<Column, z.ZodMiniType> = {
  text: z.string(),
  int: z.int(),
  real: z.number(),
  // An older backup may lack these.
  'text?': z._default(z.nullable(z.string()), null),
  'int?': z._default(z.nullable(z.int()), null),
  'real?': z.nullable(z.number()),
};

function entryOf(table: Kept) {
  const columns = Object.entries(TABLES[table].columns);
  const shape = columns.map(([name, kind]) => [name, VALUES[kind]] as const);
  const row = z.object(Object.fromEntries(shape));
  return z.object({ table: z.literal(table), row });
}

const entry = z.union(KEPT.map(entryOf));
const heading = z.object({ format: z.literal(FORMAT), version: z.int() });

function read<T>(schema: z.ZodMiniType<T>, line: string, ifNot: string): T {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw new Error(ifNot);
  }
}

function versionIn(line = ''): number {
  const { version } = read(heading, line, say('not-a-backup'));
  if (version > VERSION) throw new Error(say('newer-backup'));
  return version;
}

async function clear(db: Db): Promise<void> {
  if (await db.selectFrom('members').select('id').limit(1).executeTakeFirst())
    throw new Error(say('club-not-empty'));
  for (const table of KEPT) await db.deleteFrom(table).execute();
}

/** Inside a write, so that it is all or nothing. */
export async function restoreFrom(
  db: Db,
  lines: AsyncIterableIterator<string>,
): Promise<Counts> {
  const version = versionIn((await lines.next()).value);
  await clear(db);
  const counts: Counts = {};
  let waiting: z.infer<typeof entry>[] = [];
  let length = 0;
  async function insert(): Promise<void> {
    const [first] = waiting;
    const rows = waiting.map(({ row }) => row as never);
    if (first) await db.insertInto(first.table).values(rows).execute();
    [waiting, length] = [[], 0];
  }
  let number = 1;
  for await (const line of lines) {
    const next = read(entry, line, say('damaged-line', { line: ++number }));
    const isFull = waiting.length === PAGE || length > PAGE_LENGTH;
    if (isFull || waiting[0]?.table !== next.table) await insert();
    waiting.push(next);
    length += line.length;
    counts[next.table] = (counts[next.table] ?? 0) + 1;
  }
  await insert();
  await turnAssignmentsIntoHomework(db);
  if (version < 3) await markPairedGames(db);
  return counts;
}
