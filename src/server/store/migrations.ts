// One set for both databases. A released migration never changes.

import {
  type ColumnDataType,
  type Kysely,
  type Migration,
  Migrator,
} from 'kysely';
import say from '#words/server';
import { turnAssignmentsIntoHomework } from './assignments.ts';
import { markPairedGames } from './paired-games.ts';
import type { FirstTable, SecondTable, ThirdTable } from './tables.ts';

const TYPES = {
  text: 'text',
  int: 'integer',
  // Not bigint, which `pg` would give back as text.
  real: 'double precision',
} satisfies Record<string, ColumnDataType>;

export type Column = `${keyof typeof TYPES}${'?' | ''}`;

interface Table {
  readonly key: readonly string[];
  readonly columns: Record<string, Column>;
  readonly indexes?: readonly (readonly string[])[];
}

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

const FIRST: Record<FirstTable, Table> = {
  settings: { key: ['name'], columns: { name: 'text', value: 'text' } },
  servers: { key: ['id'], columns: { id: 'text', beatAt: 'real' } },
  outages: { key: ['to'], columns: { from: 'real', to: 'real' } },
  members: {
    key: ['id'],
    columns: {
      id: 'text',
      name: 'text',
      classId: 'text?',
      codeHash: 'text',
      rating: 'real',
      deviation: 'real',
      volatility: 'real',
      games: 'int',
      recordCount: 'int',
      recordBytes: 'int',
    },
    indexes: [['classId'], ['codeHash']],
  },
  tokens: {
    key: ['hash'],
    columns: { hash: 'text', memberId: 'text', madeAt: 'real' },
    indexes: [['memberId']],
  },
  classes: {
    key: ['id'],
    columns: {
      id: 'text',
      name: 'text',
      teacherId: 'text',
      assignments: 'text',
      term: 'int',
    },
    indexes: [['teacherId']],
  },
  games: {
    key: ['id'],
    columns: {
      id: 'text',
      classId: 'text?',
      whiteId: 'text',
      blackId: 'text',
      whiteRating: 'int',
      blackRating: 'int',
      terms: 'text',
      status: 'text',
      result: 'text?',
      startedAt: 'real',
    },
    indexes: [
      ['status', 'classId', 'startedAt'],
      ['whiteId', 'status'],
      ['blackId', 'status'],
    ],
  },
  steps: {
    key: ['gameId', 'n'],
    columns: { gameId: 'text', n: 'int', body: 'text' },
  },
  presence: {
    key: ['gameId', 'id'],
    columns: {
      id: 'text',
      gameId: 'text',
      color: 'text',
      serverId: 'text',
      leftAt: 'real?',
    },
  },
  invites: {
    key: ['code'],
    columns: {
      code: 'text',
      memberId: 'text',
      terms: 'text',
      color: 'text?',
      madeAt: 'real',
    },
    indexes: [['memberId']],
  },
  seeks: {
    key: ['memberId'],
    columns: {
      memberId: 'text',
      pool: 'text',
      rating: 'real',
      since: 'real',
      seenAt: 'real',
      gameId: 'text?',
    },
  },
  rounds: {
    key: ['id'],
    columns: {
      id: 'text',
      classId: 'text',
      term: 'int',
      number: 'int',
      terms: 'text',
      at: 'real',
    },
    indexes: [['classId']],
  },
  boards: {
    key: ['roundId', 'board'],
    columns: {
      roundId: 'text',
      board: 'int',
      whiteId: 'text',
      blackId: 'text?',
      gameId: 'text?',
      result: 'text?',
    },
  },
  records: {
    key: ['memberId', 'store', 'id'],
    columns: {
      memberId: 'text',
      store: 'text',
      id: 'text',
      n: 'int',
      at: 'real',
      body: 'text',
    },
    indexes: [['memberId', 'n']],
  },
};

const SECOND: Record<SecondTable, Table> = {
  digested: {
    key: ['memberId'],
    columns: { memberId: 'text', n: 'int', since: 'int', form: 'text' },
  },
  reports: {
    key: ['memberId', 'part'],
    columns: { memberId: 'text', part: 'text', body: 'text' },
  },
  solvedPuzzles: {
    key: ['memberId', 'hash'],
    columns: { memberId: 'text', hash: 'text' },
  },
  gists: {
    key: ['memberId', 'store', 'id'],
    columns: {
      memberId: 'text',
      store: 'text',
      id: 'text',
      at: 'real?',
      gameId: 'text',
      gist: 'text?',
    },
  },
  tries: {
    key: ['memberId', 'exercise'],
    columns: { memberId: 'text', exercise: 'text', deeds: 'text' },
  },
  themeTries: {
    key: ['memberId', 'theme', 'at', 'exercise'],
    columns: {
      memberId: 'text',
      theme: 'text',
      at: 'real',
      exercise: 'text',
      solved: 'int',
    },
  },
  homework: {
    key: ['id'],
    columns: {
      id: 'text',
      classId: 'text',
      kind: 'text',
      materialId: 'text',
      pupilIds: 'text?',
      due: 'text?',
      countsFrom: 'real',
      setAt: 'real',
      title: 'text',
      edition: 'text',
      exercises: 'text',
      bytes: 'int',
      body: 'text?',
    },
    indexes: [['classId']],
  },
  leaveRequests: {
    key: ['memberId'],
    columns: { memberId: 'text', state: 'text' },
  },
  notices: {
    key: ['classId', 'id'],
    columns: { classId: 'text', id: 'text', name: 'text', how: 'text' },
  },
  polls: {
    key: ['classId'],
    columns: {
      classId: 'text',
      id: 'text',
      teacherId: 'text',
      slide: 'text',
      isRevealed: 'int',
      startedAt: 'real',
      endsAt: 'real',
      question: 'text',
      item: 'text',
    },
  },
  pollAnswers: {
    key: ['classId', 'memberId'],
    columns: { classId: 'text', memberId: 'text', answer: 'text' },
  },
  colleagues: {
    key: ['classId', 'memberId'],
    columns: { classId: 'text', memberId: 'text' },
    indexes: [['memberId']],
  },
  teacherInvites: {
    key: ['classId'],
    columns: { classId: 'text', codeHash: 'text', endsAt: 'real' },
    indexes: [['codeHash']],
  },
};

const THIRD: Record<ThirdTable, Table> = {
  remains: { key: ['id'], columns: { id: 'text', kind: 'text' } },
  editions: { key: ['topic'], columns: { topic: 'text', n: 'int' } },
  followers: {
    key: ['subject', 'serverId', 'n'],
    columns: { subject: 'int', serverId: 'text', n: 'real' },
  },
  absences: { key: ['memberId'], columns: { memberId: 'text', at: 'real' } },
  rematches: {
    key: ['askerId', 'askedId'],
    columns: {
      askerId: 'text',
      askedId: 'text',
      gameId: 'text',
      state: 'text',
      asks: 'int',
      endsAt: 'real',
    },
    indexes: [['askedId']],
  },
  tournaments: {
    key: ['id'],
    columns: { id: 'text', classId: 'text', changedAt: 'real', body: 'text' },
    indexes: [['classId']],
  },
};

const ADDED_TO_GAMES = {
  isPaired: 'int?',
  tournamentId: 'text?',
  isUnplayed: 'int?',
} as const;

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

/** As the last migration leaves them. A change here is a new backup version. */
export const TABLES = {
  ...FIRST,
  ...SECOND,
  ...THIRD,
  games: {
    ...FIRST.games,
    columns: { ...FIRST.games.columns, ...ADDED_TO_GAMES },
  } satisfies Table,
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
