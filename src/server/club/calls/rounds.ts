// A class's rounds, and their results.
import { pair } from '../../../club/class/pairing.ts';
import type { Db, Tables } from '../../store/tables.ts';
import { noteAbsences } from '../absences.ts';
import { boardAt, giveResult } from '../boards.ts';
import { ownClass, ownRound, pupilsOf, roundsOf } from '../classes.ts';
import { checkFree, createGame } from '../games.ts';
import { Refused } from '../refused.ts';
import { newId } from '../secrets.ts';
import { topic } from '../topics.ts';
import type { Handlers } from './handler.ts';

const boardsOf = (db: Db, roundId: string) =>
  db.selectFrom('boards').selectAll().where('roundId', '=', roundId).execute();

type NewBoard = Pick<Tables['boards'], 'whiteId' | 'blackId' | 'gameId'>;

async function addRound(
  db: Db,
  round: Tables['rounds'],
  boards: readonly NewBoard[],
): Promise<void> {
  const rows = boards.map((it, i) => ({
    ...it,
    roundId: round.id,
    board: i + 1,
    result: null,
  }));
  await db.insertInto('rounds').values(round).execute();
  await db.insertInto('boards').values(rows).execute();
}

export const rounds: Handlers<
  'startRound' | 'setResult' | 'deleteRound' | 'newTerm'
> = {
  startRound: ({ classId, present, terms, isOnScreens }, { store, me, now }) =>
    store.write(async (db, tell) => {
      const { term } = await ownClass(db, me.id, classId);
      const pupils = (await pupilsOf(db, classId)).filter(({ id }) =>
        present.includes(id),
      );
      if (pupils.length < 2)
        throw new Refused('invalid', { kind: 'too-few-pupils' });
      const earlier = await roundsOf(db, classId, term);
      await checkFree(
        db,
        pupils.map(({ id }) => id),
      );

      await noteAbsences(db, classId, present, now);
      const { pairs, bye } = pair(pupils, earlier);
      const [roundId, number] = [newId(), (earlier.at(-1)?.number ?? 0) + 1];
      const boards: NewBoard[] = [];
      for (const [whiteId, blackId] of pairs) {
        const [white, black] = [whiteId, blackId].map((id) =>
          pupils.find((it) => it.id === id),
        );
        const gameId =
          isOnScreens && white && black
            ? await createGame(db, tell, { white, black }, terms, now, {
                isPaired: true,
              })
            : null;
        boards.push({ whiteId, blackId, gameId });
      }
      if (bye) boards.push({ whiteId: bye, blackId: null, gameId: null });
      const round = { id: roundId, classId, term, number, at: now };
      await addRound(db, { ...round, terms: JSON.stringify(terms) }, boards);
      tell(topic('class', classId));
      return { roundId };
    }),

  async setResult({ roundId, board, result }, caller) {
    const { db } = caller.store;
    await ownRound(db, caller.me.id, roundId);
    await giveResult(caller, await boardAt(db, roundId, board), result);
    return {};
  },

  async deleteRound({ roundId }, { store, rooms, me }) {
    const { classId } = await ownRound(store.db, me.id, roundId);
    for (const { gameId } of await boardsOf(store.db, roundId)) {
      if (gameId) await rooms.stop(gameId);
    }
    return store.write(async (db, tell) => {
      await db.deleteFrom('boards').where('roundId', '=', roundId).execute();
      await db.deleteFrom('rounds').where('id', '=', roundId).execute();
      tell(topic('class', classId));
      return {};
    });
  },

  newTerm: ({ classId }, { store, me }) =>
    store.write(async (db, tell) => {
      const { term } = await ownClass(db, me.id, classId);
      await db
        .updateTable('classes')
        .set({ term: term + 1 })
        .where('id', '=', classId)
        .execute();
      tell(topic('class', classId));
      return {};
    }),
};
