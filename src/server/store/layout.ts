// The tables that each migration adds, with their columns and keys.
import type { FirstTable, SecondTable, ThirdTable } from './tables.ts';

export type Column = `${'text' | 'int' | 'real'}${'?' | ''}`;

export interface Table {
  readonly key: readonly string[];
  readonly columns: Record<string, Column>;
  readonly indexes?: readonly (readonly string[])[];
}

export const FIRST: Record<FirstTable, Table> = {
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

export const SECOND: Record<SecondTable, Table> = {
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

export const THIRD: Record<ThirdTable, Table> = {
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

export const ADDED_TO_GAMES = {
  isPaired: 'int?',
  tournamentId: 'text?',
  isUnplayed: 'int?',
} as const;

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
