// Stopping a class's game, and starting a board's game again.
import type { BoardAnswers } from '../../../club/calls/boards.ts';
import { boardAt } from '../boards.ts';
import { ownClass, ownRound } from '../classes.ts';
import { checkFree, createGame } from '../games.ts';
import { memberWithId } from '../members.ts';
import { Refused } from '../refused.ts';
import type { Handlers } from './handler.ts';

export const boards: Handlers<keyof BoardAnswers> = {
  async stopGame({ gameId, result }, { store: { db }, rooms, me }) {
    const game = await db
      .selectFrom('games')
      .select('classId')
      .where('id', '=', gameId)
      .executeTakeFirst();
    await ownClass(db, me.id, game?.classId ?? '');
    await rooms.stop(gameId, { result });
    return {};
  },

  replayBoard: ({ roundId, board, gameId: last }, { store, me, now }) =>
    store.write(async (db, tell) => {
      const { classId, terms } = await ownRound(db, me.id, roundId);
      const row = await boardAt(db, roundId, board);
      if (row.gameId !== last) return {};
      const white = await memberWithId(db, row.whiteId);
      const black = await memberWithId(db, row.blackId);
      if (white?.classId !== classId || black?.classId !== classId)
        throw new Refused('conflict', { kind: 'player-left-class' });
      await checkFree(db, [white.id, black.id]);
      const [seats, kind] = [{ white, black }, { isPaired: true }];
      const gameId = await createGame(
        db,
        tell,
        seats,
        JSON.parse(terms),
        now,
        kind,
      );
      await db
        .updateTable('boards')
        .set({ gameId, result: null })
        .where((it) => it.and({ roundId, board }))
        .execute();
      return {};
    }),
};
