// Older releases did not mark the games that a teacher paired.
import type { Db } from './tables.ts';

/** A deleted round is known by its games, which all began in one millisecond. */
async function markIn(db: Db, classId: string): Promise<void> {
  const onBoards = db
    .selectFrom('boards')
    .innerJoin('rounds', 'rounds.id', 'roundId')
    .select('gameId')
    .where('rounds.classId', '=', classId);
  const together = db
    .selectFrom('games')
    .select('startedAt')
    .where('status', 'in', ['over', 'aborted'])
    .where('classId', '=', classId)
    .groupBy('startedAt')
    .having((it) => it.fn.countAll(), '>', 1);
  await db
    .updateTable('games')
    .set({ isPaired: 1 })
    .where('status', 'in', ['live', 'over', 'aborted'])
    .where('classId', '=', classId)
    .where((it) => it('id', 'in', onBoards).or('startedAt', 'in', together))
    .execute();
}

/** Class by class, since PostgreSQL is given only seconds for a statement. */
export async function markPairedGames(db: Db): Promise<void> {
  for (const { id } of await db.selectFrom('classes').select('id').execute())
    await markIn(db, id);
}
