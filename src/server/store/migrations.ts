// One set for both databases. A released migration never changes.

import {
  type ColumnDataType,
  type Kysely,
  type Migration,
  Migrator,
} from 'kysely';
import say from '#words/server';
import { turnAssignmentsIntoHomework } from './assignments.ts';
import { ADDED_TO_GAMES, FIRST, SECOND, type Table, THIRD } from './layout.ts';
import { markPairedGames } from './paired-games.ts';

const TYPES = {
  text: 'text',
  int: 'integer',
  // Not bigint, which `pg` would give back as text.
  real: 'double precision',
} satisfies Record<string, ColumnDataType>;

async function create(db: Kysely<unknown>, name: string, table: Table) {
  let builder = db.schema.createTable<string>(name) as ReturnType<
    typeof db.schema.createTable<string>
  >;
  for (const [column, kind] of Object.entries(table.columns)) {
    const type = TYPES[kind.replace('?', '') as keyof typeof TYPES];
    builder = builder.addColumn(column, type, (it) =>
      kind.endsWith('?') ? it : it.notNull(),
    );
  }
  await builder
    .addPrimaryKeyConstraint(`${name}_key`, table.key as never[])
    .execute();
  for (const columns of table.indexes ?? []) {
    await db.schema
      .createIndex(`${name}_by_${columns.join('_')}`)
      .on(name)
      .columns([...columns])
      .execute();
  }
}

const MIGRATIONS: Record<string, Migration> = {
  '001': {
    async up(db) {
      for (const [name, table] of Object.entries(FIRST))
        await create(db, name, table);
      await db
        .insertInto('settings')
        .values({ name: 'lock', value: '' })
        .execute();
    },
  },
  '002': {
    async up(db) {
      for (const [name, table] of Object.entries(SECOND))
        await create(db, name, table);
      await turnAssignmentsIntoHomework(db);
    },
  },
  '003': {
    async up(db) {
      for (const [name, table] of Object.entries(THIRD))
        await create(db, name, table);
      for (const [name, kind] of Object.entries(ADDED_TO_GAMES))
        await db.schema
          .alterTable('games')
          .addColumn(name, kind === 'int?' ? TYPES.int : TYPES.text)
          .execute();
      await db.schema
        .createIndex('seeks_by_pool_seenAt')
        .ifNotExists()
        .on('seeks')
        .columns(['pool', 'seenAt'])
        .execute();
      await markPairedGames(db);
    },
  },
};

/** All or nothing. A database from a newer release is left as it is. */
export async function migrate<T>(db: Kysely<T>, upTo?: string): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const migrator = new Migrator({ db, provider });
  const { error } = await (upTo
    ? migrator.migrateTo(upTo)
    : migrator.migrateToLatest());
  if (!error) return;
  if (/previously executed migration/.test(String(error))) {
    throw new Error(say('newer-database'));
  }
  throw error;
}
