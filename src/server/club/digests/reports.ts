// The digest behind Progress: each pupil's report, kept up as their records come.

import {
  type Footprints,
  onThePath,
  withBadges,
  withSteps,
} from '../../../club/reports/footprints.ts';
import type { OnThePath, Report } from '../../../club/reports/report.ts';
import type { Progress } from '../../../learner/progress.ts';
import type { Attempt } from '../../../learner/schedule/attempt.ts';
import type { Db, Tables } from '../../store/tables.ts';
import { batchesOf } from '../batches.ts';
import { hashOf } from '../secrets.ts';
import { addGists, type Played, playedBy } from './gists.ts';
import type { Digest, Page } from './page.ts';

type Part = Tables['reports']['part'];
type Logged = Pick<Report, 'badges' | 'puzzles' | 'workedAt' | 'unreadable'>;

interface Claim {
  readonly knowsMoves: boolean;
  readonly at: number;
}

/** A page leaves out what it has outdated, and the last page works that out. */
interface Figures {
  readonly logged: Logged;
  /** Their latest word on whether they know the moves, which decides what is next. */
  readonly claim?: Claim | undefined;
  readonly path?: OnThePath | undefined;
  readonly played?: Played | undefined;
}

const NOTHING: Figures = {
  logged: { badges: {}, puzzles: 0, workedAt: 0, unreadable: 0 },
  path: onThePath({}),
  played: { games: 0, workedAt: 0, unreadable: 0 },
};

async function partOf<T>(db: Db, memberId: string, part: Part, ifNone: T) {
  const row = await db
    .selectFrom('reports')
    .select('body')
    .where((it) => it.and({ memberId, part }))
    .executeTakeFirst();
  return row ? (JSON.parse(row.body) as T) : ifNone;
}

async function keep(db: Db, memberId: string, part: Part, value: object) {
  const body = JSON.stringify(value);
  await db
    .insertInto('reports')
    .values({ memberId, part, body })
    .onConflict((it) => it.columns(['memberId', 'part']).doUpdateSet({ body }))
    .execute();
}

const footprintsOf = (db: Db, memberId: string) =>
  partOf<Footprints>(db, memberId, 'footprints', {});

/** Gives the footprints, if there were steps to add to them. */
async function addSteps(db: Db, memberId: string, steps: Progress) {
  if (steps.length === 0) return undefined;
  const prints = withSteps(await footprintsOf(db, memberId), steps);
  await keep(db, memberId, 'footprints', prints);
  return prints;
}

/** Gives how many had not been solved before. */
async function addSolved(db: Db, memberId: string, all: readonly Attempt[]) {
  const rows = all.flatMap((it) =>
    it.kind === 'puzzle' && it.result !== 'missed'
      ? { memberId, hash: hashOf(it.puzzle.id).slice(0, 16) }
      : [],
  );
  let added = 0;
  for (const batch of batchesOf(rows)) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('solvedPuzzles')
      .values(batch)
      .onConflict((it) => it.doNothing())
      .executeTakeFirst();
    added += Number(numInsertedOrUpdatedRows);
  }
  return added;
}

function withLogs(before: Logged, page: Page, solved: number): Logged {
  const all = [...page.readings('progress'), ...page.readings('practice')];
  const times = all.flatMap(({ record }) => record?.at ?? []);
  return {
    badges: withBadges(before.badges, page.news('progress')),
    puzzles: before.puzzles + solved,
    workedAt: Math.max(before.workedAt, ...times),
    unreadable: before.unreadable + all.length - times.length,
  };
}

function latestClaim(before: Claim | undefined, page: Page) {
  const claims = page
    .news('choices')
    .filter(({ setting }) => setting === 'knowsMoves')
    .map(({ value, at }): Claim => ({ knowsMoves: value === true, at }));
  return [...(before ? [before] : []), ...claims]
    .sort((a, b) => a.at - b.at || Number(a.knowsMoves) - Number(b.knowsMoves))
    .at(-1);
}

export const reportDigest: Digest = {
  kinds: ['progress', 'practice', 'games', 'mistakes', 'choices', 'deletions'],
  tables: ['reports', 'solvedPuzzles', 'gists'],
  async add(db, memberId, page) {
    const before = await partOf(db, memberId, 'figures', NOTHING);
    const solved = await addSolved(db, memberId, page.news('practice'));
    const prints = await addSteps(db, memberId, page.news('progress'));
    const hasPlayed = await addGists(db, memberId, page);
    const claim = latestClaim(before.claim, page);
    let path = prints || claim !== before.claim ? undefined : before.path;
    let played = hasPlayed ? undefined : before.played;
    if (page.isLast) {
      played ??= await playedBy(db, memberId, page.replays);
      path ??= onThePath(
        prints ?? (await footprintsOf(db, memberId)),
        claim?.knowsMoves,
      );
    }
    const logged = withLogs(before.logged, page, solved);
    await keep(db, memberId, 'figures', { logged, claim, path, played });
  },
};

function reportIn({ logged, path, played }: Figures): Report | undefined {
  if (!path || !played) return undefined;
  return {
    ...logged,
    ...path,
    ...played,
    workedAt: Math.max(logged.workedAt, played.workedAt),
    unreadable: logged.unreadable + played.unreadable,
  };
}

/** For each pupil of a class. It is whole only for one who is not `behind`. */
export async function reportsOn(db: Db, classId: string) {
  const rows = await db
    .selectFrom('members')
    .leftJoin('reports', (join) =>
      join.onRef('memberId', '=', 'members.id').on('part', '=', 'figures'),
    )
    .select(['id', 'body'])
    .where('classId', '=', classId)
    .execute();
  return rows.map(({ id, body }) => ({
    id,
    report: reportIn(body ? JSON.parse(body) : NOTHING),
  }));
}
