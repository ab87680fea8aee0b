// A class's rounds, and their results.

import type { Asked } from '../../../club/calls.ts';
import { pair } from '../../../club/class/pairing.ts';
import type { Tell } from '../../store/store.ts';
import type { Db } from '../../store/tables.ts';
import { pause } from '../../store/turns.ts';
import { noteAbsences } from '../absences.ts';
import { boardAt, giveResult } from '../boards.ts';
import { ladderOf, ownClass, ownRound, pupilsOf } from '../classes.ts';
import { checkFree, createGames, liveGames } from '../games.ts';
import { Refused } from '../refused.ts';
import { newId } from '../secrets.ts';
import { type InTheWay, writeOnceStopped } from '../stopping.ts';
import { topic } from '../topics.ts';
import type { Handlers } from './handler.ts';

const liveOnBoards = (db: Db, roundId: string) =>
  liveGames(db)
    .innerJoin('boards', 'boards.gameId', 'games.id')
    .where('roundId', '=', roundId)
    .execute();

type Wanted = Asked<'startRound'>;

async function planRound(
  db: Db,
  teacherId: string,
  { classId, present }: Wanted,
) {
  const row = await ownClass(db, teacherId, classId);
  const pupils = (await pupilsOf(db, classId)).filter(({ id }) =>
    present.includes(id),
  );
  if (pupils.length < 2)
    throw new Refused('invalid', { kind: 'too-few-pupils' });
  const { rounds } = await ladderOf(db, row);
  await pause();
  const { pairs, bye } = pair(pupils, rounds);
  const seats = pairs.flatMap((ids) => {
    const [white, black] = ids.map((id) => pupils.find((it) => it.id === id));
    return white && black ? { white, black } : [];
  });
  const number = (rounds.at(-1)?.number ?? 0) + 1;
  const ids = pupils.map(({ id }) => id);
  return { term: row.term, number, ids, seats, bye };
}

type Plan = Awaited<ReturnType<typeof planRound>>;

async function stillHolds(
  db: Db,
  teacherId: string,
  classId: string,
  plan: Plan,
) {
  const { term } = await ownClass(db, teacherId, classId);
  const { latest } = await db
    .selectFrom('rounds')
    .select((it) => it.fn.max('number').as('latest'))
    .where((it) => it.and({ classId, term }))
    .executeTakeFirstOrThrow();
  const here = (await pupilsOf(db, classId)).map(({ id }) => id);
  const isNext = term === plan.term && (latest ?? 0) + 1 === plan.number;
  return isNext && plan.ids.every((id) => here.includes(id));
}

async function addRound(
  db: Db,
  tell: Tell,
  { classId, terms, isOnScreens }: Wanted,
  { term, number, ids, seats, bye }: Plan,
  now: number,
) {
  await checkFree(db, ids);
  await noteAbsences(db, classId, ids, now);
  const onScreens = isOnScreens ? seats : [];
  const games = await createGames(db, tell, onScreens, terms, now, {
    isPaired: true,
  });
  const boards = [
    ...seats,
    ...(bye ? [{ white: { id: bye }, black: null }] : []),
  ];
  const roundId = newId();
  const round = { id: roundId, classId, term, number, at: now };
  await db
    .insertInto('rounds')
    .values({ ...round, terms: JSON.stringify(terms) })
    .execute();
  const rows = boards.map(({ white, black }, i) => ({
    roundId,
    board: i + 1,
    whiteId: white.id,
    blackId: black?.id ?? null,
    gameId: games[i] ?? null,
    result: null,
  }));
  await db.insertInto('boards').values(rows).execute();
  tell(topic('class', classId));
  return { roundId };
}

export const rounds: Handlers<
  'startRound' | 'setResult' | 'deleteRound' | 'newTerm'
> = {
  /** It is paired outside the write, and again if another round came first or a pupil has gone. */
  async startRound(wanted, { store, me, now }) {
    for (;;) {
      const plan = await planRound(store.db, me.id, wanted);
      const added = await store.write(
        async (db, tell) => {
          const holds = await stillHolds(db, me.id, wanted.classId, plan);
          return holds && addRound(db, tell, wanted, plan, now);
        },
        [wanted.classId],
      );
      if (added) return added;
    }
  },

  async setResult({ roundId, board, result }, caller) {
    const { db } = caller.store;
    await ownRound(db, caller.me.id, roundId);
    await giveResult(caller, await boardAt(db, roundId, board), result);
    return {};
  },

  async deleteRound({ roundId }, { store, rooms, me }) {
    const { classId } = await ownRound(store.db, me.id, roundId);
    const games: InTheWay = {
      find: (db) => liveOnBoards(db, roundId),
      stop: ({ id }) => rooms.stop(id),
    };
    return writeOnceStopped(store, games, async (db, tell) => {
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
