// A board of the ladder and its result. On screens, the game holds the result.
import type { GameResult } from 'adoube/rules';
import type { Db } from '../store/tables.ts';
import type { Caller } from './calls/handler.ts';
import { Refused } from './refused.ts';
import { topic } from './topics.ts';

type Club = Pick<Caller, 'store' | 'rooms'>;

const boards = (db: Db) =>
  db
    .selectFrom('boards')
    .innerJoin('rounds', 'rounds.id', 'boards.roundId')
    .leftJoin('games', 'games.id', 'boards.gameId')
    .selectAll('boards')
    .select('rounds.classId')
    .where('boards.blackId', 'is not', null)
    .$narrowType<{ blackId: string }>();

export async function boardAt(db: Db, roundId: string, board: number) {
  const row = await boards(db)
    .where((it) => it.and({ roundId, board }))
    .executeTakeFirst();
  if (!row) throw new Refused('missing', { kind: 'no-such-board' });
  return row;
}

export async function giveResult(
  { store, rooms }: Club,
  { roundId, board, gameId, classId }: Awaited<ReturnType<typeof boardAt>>,
  result: GameResult | null,
): Promise<void> {
  if (gameId) await rooms.decide(gameId, result);
  await store.write(
    async (db, tell) => {
      await db
        .updateTable('boards')
        .set({ result: gameId ? null : result })
        .where((it) => it.and({ roundId, board }))
        .execute();
      tell(topic('class', classId));
    },
    [classId],
  );
}

export const lossOf = (id: string, { whiteId }: { whiteId: string }) =>
  whiteId === id ? '0-1' : '1-0';

/** Each of a pupil's boards this term that has no result goes to the opponent. */
export async function forfeitBoards(club: Club, pupilId: string) {
  const open = await boards(club.store.db)
    .innerJoin('classes', 'classes.id', 'rounds.classId')
    .innerJoin('members', 'members.classId', 'classes.id')
    .where('members.id', '=', pupilId)
    .whereRef('rounds.term', '=', 'classes.term')
    .where((it) =>
      it.or({ 'boards.whiteId': pupilId, 'boards.blackId': pupilId }),
    )
    .where('boards.result', 'is', null)
    .where('games.result', 'is', null)
    .execute();
  for (const row of open) await giveResult(club, row, lossOf(pupilId, row));
}

/** Older releases kept a typed result beside its game, which never heard of it. */
export async function carryResultsOver(club: Club, goesOn: () => boolean) {
  const typed = boards(club.store.db)
    .where('boards.result', 'is not', null)
    .where('games.id', 'is not', null)
    .limit(1);
  while (goesOn()) {
    const row = await typed.executeTakeFirst();
    if (!row) return;
    await giveResult(club, row, row.result);
  }
}
