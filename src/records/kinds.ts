// Every kind of record. Storage, backup, restore, removal and sync read this list.
// Each first screen loads it, so it imports little more than types, and `merges` is apart.

import * as z from 'zod/mini';
import type { Tournament } from '../club/tournament/tournament.ts';
import { RESULTS } from '../exercise/outcome.ts';
import { ATTEMPT_RESULTS } from '../learner/schedule/attempt.ts';
import { color, moveSchema as move } from '../play/move-schema.ts';
import type { GameRecord } from '../play/record.ts';
import type { Item } from '../teach/set.ts';
import {
  always,
  type Kind,
  kind,
  LIBRARY,
  readAs,
  type Stamp,
  unchanged,
} from './kind.ts';

export const DEFAULT_SETTINGS = { dots: true, sound: true };

const texts = z.readonly(z.array(z.string()));
/** How many changes each sitting has saved. */
const edits = z.record(z.string(), z.number());
const events = z.array(z.object({ seq: z.number(), at: z.number() }));

const seat = z.union([
  z.object({ kind: z.enum(['learner', 'friend']) }),
  z.object({ kind: z.literal('computer'), opponent: z.string() }),
  z.object({ kind: z.literal('member'), name: z.string(), rating: z.number() }),
]);

/** The log itself is checked by replaying it. */
const game = z.object({
  seats: z.object({ white: seat, black: seat }),
  log: events,
  attempts: events,
  help: events,
  scoresheet: z.optional(z.array(z.object({ text: z.string() }))),
  absent: z.optional(color),
  decisions: z.optional(z.number()),
  seenAt: z.number(),
});

const reason = z.object({
  kind: z.enum([
    'allows-mate',
    'misses-mate',
    'loses-material',
    'misses-material',
    'stalemates',
  ]),
  line: z.readonly(z.array(move)),
  points: z.number(),
});

const prospect = z.object({
  score: z.number(),
  mate: z.optional(z.number()),
  line: z.readonly(z.array(move)),
  threat: z.optional(z.readonly(z.array(move))),
});

const forecast = z.object({
  better: prospect,
  played: prospect,
  passed: z.optional(prospect),
});

const puzzle = z.object({
  id: z.string(),
  fen: z.string(),
  moves: texts,
  rating: z.number(),
  themes: texts,
  alsoRight: z.optional(texts),
});

const attempt = { result: z.enum(ATTEMPT_RESULTS), at: z.number() };

/** The version of `practice` that each of its later kinds came with. */
const PRACTICE_SINCE: Partial<Record<string, number>> = {
  drop: 2,
  set: 3,
  placement: 3,
};

export const KINDS = {
  profiles: kind({
    since: 1,
    version: 4,
    migrations: { 1: unchanged, 2: unchanged, 3: unchanged },
    owner: 'device',
    schema: z.object({
      name: z.optional(z.string()),
      /** Their ids in the backups that have been restored to them. */
      aliases: z.optional(texts),
      /** Who they are at the club, for good. `binding.ts` has the rules. */
      member: z.optional(
        z.object({
          /** Left out, their card has yet to reach the club. */
          id: z.optional(z.string()),
          /** Null for one who is no pupil. Left out, it is not known. */
          className: z.optional(z.nullable(z.string())),
        }),
      ),
      isSignedOut: z.optional(z.boolean()),
      /** Stands for nobody, once a member has signed out. */
      isGuest: z.optional(z.boolean()),
      settings: z.object({
        dots: z.boolean(),
        sound: z.boolean(),
        theme: z.optional(z.string()),
        knowsMoves: z.optional(z.boolean()),
        hidesCoordinates: z.optional(z.boolean()),
        letters: z.optional(z.string()),
        /** The learner's name in imported games. */
        playsAs: z.optional(z.string()),
        hidesRatings: z.optional(z.boolean()),
        /** The options of the game that they set up last. */
        lastGame: z.optional(
          z.object({
            color: z.string(),
            clock: z.optional(z.string()),
            isCoached: z.optional(z.boolean()),
          }),
        ),
        /** Left out, they have not been asked. */
        isYoung: z.optional(z.boolean()),
        /** The picture that they know themselves by. */
        picture: z.optional(z.string()),
      }),
      backedUpAt: z.optional(z.number()),
    }),
  }),

  games: kind({
    since: 1,
    version: 3,
    migrations: { 1: unchanged, 2: unchanged },
    oldestFor({ decisions, absent, log }) {
      if (decisions) return 3;
      const isReopened = log.slice(0, -1).some(({ type }) => type === 'end');
      return absent || isReopened ? 2 : 1;
    },
    owner: 'learner',
    schema: z.custom<GameRecord>((it) => game.safeParse(it).success),
    isCopied: true,
    isOfGame: true,
    syncs: ({ log }) => log.some(({ type }) => /^(move|end)$/.test(type)),
    lane: 1,
  }),

  /** An import, an analysis, or the notes on the played game with this id. */
  trees: kind({
    since: 2,
    version: 2,
    migrations: {
      // All that it kept of an error was a comment, always in English.
      1: (tree) =>
        /The\srest\sof\sthis\sgame\scould\snot/.test(Object(tree).pgn)
          ? { ...tree, unread: ['?'] }
          : tree,
    },
    owner: 'learner',
    schema: z.object({
      profileId: z.string(),
      origin: z.enum(['imported', 'analysis', 'played']),
      addedAt: z.number(),
      edits,
      heading: z.object({
        white: z.string(),
        black: z.string(),
        event: z.string(),
        date: z.string(),
        result: z.enum(['1-0', '0-1', '1/2-1/2', '*']),
        plies: z.number(),
        opening: z.string(),
        keywords: z.string(),
      }),
      pgn: z.string(),
      original: z.optional(z.string()),
      unread: z.optional(texts),
    }),
    isCopied: true,
    isOfGame: true,
    syncs: always,
    lane: LIBRARY,
  }),

  reviews: kind({
    since: 2,
    version: 3,
    migrations: { 1: unchanged, 2: unchanged },
    owner: 'learner',
    schema: z.object({
      /** The position and the moves that it is a review of. */
      line: z.string(),
      moves: z.array(
        z.object({
          label: z.enum(['best', 'good', 'inaccuracy', 'mistake', 'blunder']),
          chances: z.number(),
          drop: z.number(),
          better: z.optional(move),
          reason: z.optional(reason),
          forecast: z.optional(forecast),
        }),
      ),
      lesson: z.string(),
      /** The side that the learner said was theirs, if the game does not. */
      color: z.optional(color),
      /** When the moves or the side were last set. */
      at: z.optional(z.number()),
      /** Of the lesson. */
      edits: z.optional(edits),
    }),
    isOfGame: true,
    syncs: always,
    lane: LIBRARY,
  }),

  /** A rated game's. It outlives the game. */
  results: kind({
    since: 2,
    version: 1,
    owner: 'learner',
    schema: z.object({
      against: z.number(),
      score: z.number().check(z.refine((it) => [0, 0.5, 1].includes(it))),
      at: z.number(),
    }),
    syncs: always,
  }),

  /** A review's turning point. It outlives the game. */
  mistakes: kind({
    since: 3,
    version: 1,
    owner: 'learner',
    schema: z.object({
      fen: z.string(),
      lastMove: z.optional(move),
      move,
      better: move,
      reason: z.optional(reason),
      topic: z.string(),
      at: z.number(),
    }),
    syncs: always,
  }),

  progress: kind({
    since: 1,
    version: 1,
    owner: 'learner',
    schema: z.object({
      step: z.string(),
      result: z.enum(RESULTS),
      at: z.number(),
    }),
    syncs: always,
  }),

  practice: kind({
    since: 3,
    version: 3,
    migrations: { 1: unchanged, 2: unchanged },
    oldestFor: ({ kind }) => PRACTICE_SINCE[kind] ?? 1,
    owner: 'learner',
    schema: z.union([
      z.object({ ...attempt, kind: z.literal('puzzle'), puzzle }),
      z.object({
        ...attempt,
        kind: z.literal('ending'),
        ending: z.string(),
        moves: z.number(),
        best: z.number(),
      }),
      z.object({ ...attempt, kind: z.literal('drill'), drill: z.string() }),
      z.object({ ...attempt, kind: z.literal('revision'), card: z.string() }),
      z.object({
        ...attempt,
        kind: z.literal('set'),
        skill: z.string(),
        exercise: z.string(),
        grade: z.number(),
      }),
      z.object({
        kind: z.literal('placement'),
        rating: z.number(),
        at: z.number(),
      }),
      z.object({
        kind: z.literal('drop'),
        card: z.string(),
        isUndone: z.boolean(),
        at: z.number(),
      }),
    ]),
    syncs: always,
  }),

  wrongAnswers: kind({
    since: 4,
    version: 1,
    owner: 'learner',
    schema: z.object({
      exercise: z.string(),
      answer: z.string(),
      /** The kind of the judge's verdict. */
      verdict: z.string(),
      at: z.number(),
    }),
    syncs: always,
  }),

  hints: kind({
    since: 5,
    version: 1,
    owner: 'learner',
    schema: z.object({ exercise: z.string(), at: z.number() }),
    syncs: always,
  }),

  /** A teacher's own. `teach/schema` checks its items. */
  sets: kind({
    since: 5,
    version: 1,
    owner: 'learner',
    schema: z.object({
      title: z.string(),
      items: z.readonly(z.array(z.custom<Item>())),
      edits,
      at: z.number(),
    }),
    isCopied: true,
    syncs: always,
    lane: 1,
  }),

  /** One that is run with no club. `club/tournament/schema` checks it. */
  tournaments: kind({
    since: 6,
    version: 1,
    owner: 'learner',
    schema: z.object({
      tournament: z.custom<Tournament>(),
      edits,
      at: z.number(),
    }),
    isCopied: true,
  }),

  /** A member's change of a setting. With no value, it is back to its default. */
  choices: kind({
    since: 5,
    version: 1,
    owner: 'learner',
    schema: z.object({
      setting: z.string(),
      value: z.optional(z.unknown()),
      at: z.number(),
    }),
    syncs: always,
  }),

  /** Imported ones. */
  puzzles: kind({
    since: 3,
    version: 1,
    owner: 'device',
    schema: puzzle,
  }),

  /** Of a record that syncs, which would else come back. Its id is that one's key. */
  deletions: kind({
    since: 4,
    version: 1,
    owner: 'learner',
    schema: z.object({ isUndone: z.boolean(), at: z.number() }),
    syncs: always,
  }),
};

export type KindName = keyof typeof KINDS;

export type RecordOf<K extends KindName> = {
  [Name in KindName]: (typeof KINDS)[Name] extends Kind<infer T> ? T : never;
}[K] &
  Stamp;

export type Profile = RecordOf<'profiles'>;

export const kindOf = <K extends KindName>(name: K) =>
  KINDS[name] as Kind as unknown as Kind<RecordOf<K>>;

export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const OWNED = KIND_NAMES.filter((it) => KINDS[it].owner === 'learner');

export const LAYOUT = Math.max(...KIND_NAMES.map((it) => KINDS[it].since));

/** Names a record among those of every kind. */
export const keyOf = (name: string, id: string): string => `${name}/${id}`;

export const read = <K extends KindName>(name: K, stored: unknown) =>
  readAs(kindOf(name), stored);

/** Any that cannot be read is passed over. */
export const readAll = <K extends KindName>(
  name: K,
  stored: readonly unknown[],
): RecordOf<K>[] =>
  stored.map((it) => read(name, it)).filter((it) => it !== undefined);

/** As it is stored or sent. */
export function written<K extends KindName>(name: K, record: RecordOf<K>) {
  const { oldestFor, version } = kindOf(name);
  return { ...record, version: oldestFor?.(record) ?? version };
}

export const newProfile = (id: string): Profile => ({
  version: 4,
  id,
  settings: DEFAULT_SETTINGS,
});
