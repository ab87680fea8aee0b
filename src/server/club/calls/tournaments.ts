// A class's tournaments.
import type { TournamentAnswers } from '../../../club/calls/tournaments.ts';
import { LIMITS } from '../../../club/limits.ts';
import { packed } from '../../../club/tournament/packed.ts';
import { newTournament } from '../../../club/tournament/tournament.ts';
import { ownClass } from '../classes.ts';
import { liveGamesIn } from '../games.ts';
import { Refused } from '../refused.ts';
import { type InTheWay, writeOnceStopped } from '../stopping.ts';
import { topic } from '../topics.ts';
import { change } from '../tournaments/changing.ts';
import { pgnOfHeld } from '../tournaments/pgn.ts';
import {
  bodyOf,
  ownTournament,
  rowWithId,
  shownTo,
} from '../tournaments/stored.ts';
import { listIn } from '../tournaments/views.ts';
import type { Handlers } from './handler.ts';

export const tournaments: Handlers<keyof TournamentAnswers> = {
  makeTournament: ({ classId, tournamentId: id, settings }, caller) =>
    caller.store.write(async (db, tell) => {
      await ownClass(db, caller.me.id, classId);
      const held = await db
        .selectFrom('tournaments')
        .select('id')
        .where('classId', '=', classId)
        .execute();
      if (held.some((it) => it.id === id)) return {};
      if (await rowWithId(db, id))
        throw new Refused('conflict', { kind: 'no-such-tournament' });
      const most = LIMITS.tournamentsPerClass;
      if (held.length >= most)
        throw new Refused('limit', { kind: 'too-many-tournaments', most });
      const body = bodyOf(newTournament(settings));
      await db
        .insertInto('tournaments')
        .values({ id, classId, changedAt: caller.now, body })
        .execute();
      tell(topic('class', classId));
      return {};
    }),

  async tournaments({ classId }, { store: { db }, me }) {
    await ownClass(db, me.id, classId);
    return listIn(db, classId);
  },

  async tournament({ tournamentId }, { store: { db }, me }) {
    const tournament = me.classId
      ? await shownTo(db, me.classId, tournamentId)
      : packed((await ownTournament(db, me.id, tournamentId)).tournament);
    return { tournament };
  },

  changeTournament: (asked, caller) =>
    change(caller, asked.tournamentId, asked.change),

  async deleteTournament({ tournamentId: id }, { store, rooms, me }) {
    const { classId } = await ownTournament(store.db, me.id, id);
    const games: InTheWay = {
      find: (db) =>
        liveGamesIn(db, classId).where('tournamentId', '=', id).execute(),
      stop: (game) => rooms.stop(game.id),
    };
    return writeOnceStopped(store, games, async (db, tell) => {
      await db.deleteFrom('tournaments').where('id', '=', id).execute();
      tell(topic('class', classId));
      return {};
    });
  },

  async exportTournament({ tournamentId }, { store: { db }, me }) {
    const held = await ownTournament(db, me.id, tournamentId);
    return { text: await pgnOfHeld(db, held) };
  },
};
