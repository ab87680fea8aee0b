import type { Rematch, SUMMONS_CALLS } from '../../../club/calls/summons.ts';
import { REMATCH_REST_MS } from '../../../club/limits.ts';
import type { Note } from '../../../club/match/match.ts';
import type { Tell } from '../../store/store.ts';
import type { Db } from '../../store/tables.ts';
import { addStep, gameWithId, headerOf, liveGamesOf } from '../games.ts';
import { scopeOf } from '../members.ts';
import { Refused } from '../refused.ts';
import { endRequest, isAsked, isStanding } from '../rematch-requests.ts';
import { startRematch } from '../rematches.ts';
import { topic } from '../topics.ts';
import type { Handlers } from './handler.ts';

async function rematchesOf(db: Db, id: string, now: number) {
  const rows = await db
    .selectFrom('rematches')
    .innerJoin('members as asker', 'asker.id', 'askerId')
    .innerJoin('members as asked', 'asked.id', 'askedId')
    .selectAll('rematches')
    .select(['asker.name as asker', 'asked.name as asked'])
    .where((it) => it('askerId', '=', id).or('askedId', '=', id))
    .where('state', '!=', 'lapsed')
    .where('endsAt', '>', now - REMATCH_REST_MS)
    .orderBy('endsAt')
    .execute();
  return rows.flatMap((row): Rematch[] => {
    const isOwn = row.askerId === id;
    const about = { gameId: row.gameId, name: isOwn ? row.asked : row.asker };
    if (isStanding(row, now)) {
      const state = isOwn ? 'awaited' : 'offered';
      return [{ ...about, state, endsIn: row.endsAt - now }];
    }
    const state = row.state === 'refused' ? 'refused' : 'unanswered';
    return isOwn ? [{ ...about, state, endsIn: null }] : [];
  });
}

/** A phrase may take the step's place first. */
async function addNote(db: Db, tell: Tell, gameId: string, note: Note) {
  for (;;) {
    const { last } = await db
      .selectFrom('steps')
      .select((it) => it.fn.max('n').as('last'))
      .where('gameId', '=', gameId)
      .executeTakeFirstOrThrow();
    const step = { n: last + 1, events: [], notes: [note] };
    if (await addStep(db, gameId, step)) return tell(topic('game', gameId));
  }
}

export const summons: Handlers<keyof typeof SUMMONS_CALLS> = {
  summons: async (_, { store: { db }, me, now }) => ({
    games: (await liveGamesOf(db, me.id)).map(headerOf),
    rematches: await rematchesOf(db, me.id, now),
  }),

  async acceptRematch({ gameId }, { store, me, now }) {
    const row = await gameWithId(store.db, gameId).executeTakeFirst();
    const players = row ? [row.whiteId, row.blackId] : [];
    return store.write(
      async (db, tell) => {
        if (!row || !(await isAsked(db, { gameId, askedId: me.id }, now)))
          throw new Refused('conflict', { kind: 'rematch-lapsed' });
        const game = await startRematch(db, tell, headerOf(row), now);
        await addNote(db, tell, gameId, { type: 'rematch', game });
        return { gameId: game };
      },
      [gameId, ...players, ...scopeOf(me)],
    );
  },

  dropRematch: ({ gameId }, { store, me }) =>
    store.write(
      async (db, tell) => {
        await endRequest(db, tell, { gameId, askerId: me.id });
        await endRequest(db, tell, { gameId, askedId: me.id });
        return {};
      },
      [gameId],
    ),
};
