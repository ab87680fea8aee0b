// Older releases did not mark the games that a teacher paired.
import type { Db } from './tables.ts';

/** A deleted round is known by its games, which all began in one millisecond. */
export async function markPairedGames(db: Db): Promise<void> {
  const together = db
    .selectFrom('games')
    .select(['classId', 'startedAt', 'terms'])
    .where('status', '!=', 'live')
    .groupBy(['classId', 'startedAt', 'terms'])
    .having((it) => it.fn.countAll(), '>', 1);
  const mark = db.updateTable('games').set({ isPaired: 1 });
  await mark
    .where('id', 'in', db.selectFrom('boards').select('gameId'))
    .execute();
  await mark
    .where((it) =>
      it(
        it.refTuple('classId', 'startedAt', 'terms'),
        'in',
        together.$asTuple('classId', 'startedAt', 'terms'),
      ),
    )
    .execute();
}
