// Classes in the database. Each lookup for a teacher finds only their own.
import { LIMITS } from '../../club/limits.ts';
import type { Board, Named, Round } from '../../club/views.ts';
import type { Db } from '../store/tables.ts';
import { FORMER_MEMBER } from './games.ts';
import { classesTaughtBy, memberWithId, taughtBy } from './members.ts';
import { Refused } from './refused.ts';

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

/** Those who have been deleted are numbered, so that their results stay apart. */
function namer() {
  const numbers = new Map<string, number>();
  return (id: string, name: string | null): Named => {
    if (name !== null) return { id, name };
    const n = numbers.get(id) ?? numbers.size + 1;
    numbers.set(id, n);
    return { id, name: n === 1 ? FORMER_MEMBER : `${FORMER_MEMBER} ${n}` };
  };
}

/** With no `term`, every term's. */
export async function roundsOf(
  db: Db,
  classId: string,
  term?: number,
): Promise<(Round & { term: number })[]> {
  const rows = await db
    .selectFrom('rounds')
    .innerJoin('boards', 'boards.roundId', 'rounds.id')
    .leftJoin('games', 'games.id', 'boards.gameId')
    .leftJoin('members as white', 'white.id', 'boards.whiteId')
    .leftJoin('members as black', 'black.id', 'boards.blackId')
    .select([
      'rounds.id',
      'term',
      'number',
      'at',
      'rounds.terms',
      'board',
      'gameId',
      'status',
    ])
    .select([
      'boards.whiteId',
      'boards.blackId',
      'white.name as whiteName',
      'black.name as blackName',
    ])
    .select(['boards.result as typed', 'games.result as played'])
    .where('rounds.classId', '=', classId)
    .$if(term !== undefined, (it) => it.where('term', '=', term ?? 0))
    .orderBy('term')
    .orderBy('number')
    .orderBy('board')
    .execute();
  const named = namer();
  const boardOf = (row: (typeof rows)[number]): Board => ({
    board: row.board,
    white: named(row.whiteId, row.whiteName),
    black: row.blackId ? named(row.blackId, row.blackName) : null,
    gameId: row.gameId,
    isLive: row.status === 'live',
    result: row.typed ?? row.played,
  });
  return rows
    .filter(({ board }) => board === 1)
    .map(({ id, term, number, at, terms }) => ({
      id,
      term,
      number,
      at,
      terms: JSON.parse(terms),
      boards: rows.filter((row) => row.id === id).map(boardOf),
    }));
}
