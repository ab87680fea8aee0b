import { INVITE_MS } from '../../../club/limits.ts';
import type { Lobby } from '../../../club/views.ts';
import { isRusty } from '../../../rating/rating.ts';
import type { Db } from '../../store/tables.ts';
import { assignedTo } from '../assignments.ts';
import { ladderOf } from '../classes.ts';
import { headerOf, liveGames, liveGamesOf } from '../games.ts';
import { classesTaughtBy, viewOf } from '../members.ts';
import { ratingOf } from '../ratings.ts';
import { tournamentsOfPupil } from '../tournaments/views.ts';
import type { Handlers } from './handler.ts';
import { classesWithDepartures, leavingOf } from './leaving.ts';

const MOST_WATCHABLE = 30;

async function pupilsView(
  db: Db,
  classId: string,
  pupilId: string,
  now: number,
): Promise<Lobby['pupilOf']> {
  const row = await db
    .selectFrom('classes')
    .selectAll()
    .where('id', '=', classId)
    .executeTakeFirst();
  if (!row) return null;
  const { rounds, standings } = await ladderOf(db, row);
  return {
    name: row.name,
    assignments: await assignedTo(db, classId, pupilId),
    standings,
    leaving: await leavingOf(db, pupilId),
    tournaments: await tournamentsOfPupil(db, classId, pupilId, now),
    latestRound: rounds.at(-1) ?? null,
  };
}

export const lobby: Handlers<'lobby'> = {
  async lobby(_, { store: { db }, me, now }) {
    const near = await liveGames(db)
      .where('games.classId', me.classId ? '=' : 'is', me.classId)
      .where('whiteId', '!=', me.id)
      .where('blackId', '!=', me.id)
      .limit(MOST_WATCHABLE)
      .execute();
    const invite = await db
      .selectFrom('invites')
      .select(['code', 'terms'])
      .where('memberId', '=', me.id)
      .where('madeAt', '>', now - INVITE_MS)
      .executeTakeFirst();
    return {
      me: viewOf(me),
      isRusty: isRusty(await ratingOf(db, me, now), now),
      playing: (await liveGamesOf(db, me.id)).map(headerOf),
      watchable: near.map(headerOf),
      invite: invite
        ? { code: invite.code, terms: JSON.parse(invite.terms) }
        : null,
      teaching: me.classId ? [] : await classesTaughtBy(db, me.id),
      needAttention: me.classId ? [] : await classesWithDepartures(db, me.id),
      pupilOf: me.classId ? await pupilsView(db, me.classId, me.id, now) : null,
    };
  },
};
