// Classes in the database. Each lookup for a teacher finds only their own.
import { standingsOf } from '../../club/class/standings.ts';
import { LIMITS } from '../../club/limits.ts';
import type { Board, Named, Round } from '../../club/views.ts';
import type { Db } from '../store/tables.ts';
import { batchesOf } from './batches.ts';
import { FORMER_MEMBER } from './games.ts';
import { classesTaughtBy, memberWithId, taughtBy } from './members.ts';
import { Refused } from './refused.ts';
import { shared } from './shared.ts';

const ROUNDS_AT_ONCE = 5;

const notYours = () => new Refused('missing', { kind: 'no-such-class' });

export async function ownClass(db: Db, teacherId: string, classId: string) {
  const row = await taughtBy(db, teacherId)
    .selectAll()
    .where('id', '=', classId)
    .executeTakeFirst();
  if (!row) throw notYours();
  return row;
}

/** For what its other teachers may not do. */
export async function classAsOwner(db: Db, teacherId: string, classId: string) {
  const row = await ownClass(db, teacherId, classId);
  if (row.teacherId !== teacherId)
    throw new Refused('forbidden', { kind: 'not-owner' });
  return row;
}

export async function checkRoomForClass(db: Db, teacherId: string) {
  const most = LIMITS.classesPerTeacher;
  if ((await classesTaughtBy(db, teacherId)).length >= most)
    throw new Refused('limit', { kind: 'too-many-classes', most });
}

export async function ownPupil(db: Db, teacherId: string, pupilId: string) {
  const pupil = await memberWithId(db, pupilId);
  if (!pupil?.classId) throw notYours();
  await ownClass(db, teacherId, pupil.classId);
  return { ...pupil, classId: pupil.classId };
}

export async function ownRound(db: Db, teacherId: string, roundId: string) {
  const round = await db
    .selectFrom('rounds')
    .selectAll()
    .where('id', '=', roundId)
    .executeTakeFirst();
  if (!round) throw notYours();
  await ownClass(db, teacherId, round.classId);
  return round;
}

export async function pupilsOf(db: Db, classId: string) {
  const rows = await db
    .selectFrom('members')
    .selectAll()
    .where('classId', '=', classId)
    .execute();
  return rows.sort((a, b) => a.name.localeCompare(b.name));
}

export const pupilsById = async (db: Db, classId: string) =>
  new Map((await pupilsOf(db, classId)).map((it) => [it.id, it]));

/** Those who have been deleted are numbered, so that their results stay apart. */
export function namer() {
  const known = new Map<string, Named>();
  let gone = 0;
  const nextFormer = () =>
    ++gone === 1 ? FORMER_MEMBER : `${FORMER_MEMBER} ${gone}`;
  return (id: string, name: string | null): Named => {
    const named = known.get(id) ?? { id, name: name ?? nextFormer() };
    known.set(id, named);
    return named;
  };
}

const boardsIn = (db: Db, roundIds: readonly string[]) =>
  db
    .selectFrom('boards')
    .leftJoin('games', 'games.id', 'boards.gameId')
    .leftJoin('members as white', 'white.id', 'boards.whiteId')
    .leftJoin('members as black', 'black.id', 'boards.blackId')
    .select(['roundId', 'board', 'gameId', 'status'])
    .select(['boards.whiteId', 'white.name as whiteName'])
    .select(['boards.blackId', 'black.name as blackName'])
    .select((it) =>
      it.fn.coalesce('boards.result', 'games.result').as('result'),
    )
    .where('roundId', 'in', roundIds)
    .orderBy('board')
    .execute();

/** With no `term`, every term's. */
export async function roundsOf(db: Db, classId: string, term?: number) {
  const all = await db
    .selectFrom('rounds')
    .select(['id', 'term', 'number', 'at', 'terms'])
    .where('classId', '=', classId)
    .$if(term !== undefined, (it) => it.where('term', '=', term ?? 0))
    .orderBy('term')
    .orderBy('number')
    .execute();
  const named = namer();
  const boardOf = (row: Awaited<ReturnType<typeof boardsIn>>[0]): Board => ({
    board: row.board,
    white: named(row.whiteId, row.whiteName),
    black: row.blackId ? named(row.blackId, row.blackName) : null,
    gameId: row.gameId,
    isLive: row.status === 'live',
    result: row.result,
  });
  const rounds: (Round & { term: number })[] = [];
  for (const some of batchesOf(all, ROUNDS_AT_ONCE)) {
    const ids = some.map(({ id }) => id);
    const rows = await boardsIn(db, ids);
    for (const { terms, ...round } of some) {
      const boards = rows.filter((it) => it.roundId === round.id).map(boardOf);
      // It may have been deleted between the two reads.
      if (boards.length > 0)
        rounds.push({ ...round, terms: JSON.parse(terms), boards });
    }
  }
  return rounds;
}

/** This term's rounds and standings, which the whole class asks for at once. */
export const ladderOf = (db: Db, { id, term }: { id: string; term: number }) =>
  shared(db, id, `ladder ${term}`, async () => {
    const rounds = await roundsOf(db, id, term);
    return { rounds, standings: standingsOf(await pupilsOf(db, id), rounds) };
  });
