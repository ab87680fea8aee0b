// A pupil's games. Those played in the club are among their records too.

import type { ListedGame } from '../../../club/calls/pupil-games.ts';
import { RESULTS } from '../../../club/views.ts';
import { learnerColor, opponentSeat } from '../../../play/record.ts';
import { read } from '../../../records/kinds.ts';
import { incoming } from '../../../records/sync.ts';
import { pliesIn } from '../../../study/archive/entries.ts';
import { ownPupil } from '../classes.ts';
import { bodyOf } from '../records.ts';
import type { Handlers } from './handler.ts';

const PAGE = 24;

/** The log is as a browser sent it, and is not replayed here. */
function listed(
  row: { id: string; at: number; body: string },
  now: number,
): ListedGame[] {
  const record = read('games', incoming(row.id, row.body));
  const plies = record && pliesIn(record);
  if (!record || !plies) return [];
  const last = record.log.at(-1);
  const result = last?.type === 'end' && Object(last.ending).result;
  return [
    {
      id: row.id,
      at: Math.min(Math.max(0, row.at), now),
      color: learnerColor(record),
      against: opponentSeat(record),
      result: RESULTS.find((it) => it === result) ?? '*',
      plies,
    },
  ];
}

export const pupilGames: Handlers<'pupilGames' | 'pupilGame'> = {
  async pupilGames({ pupilId, page }, { store: { db }, me, now }) {
    await ownPupil(db, me.id, pupilId);
    const rows = await db
      .selectFrom('records')
      .where((it) => it.and({ memberId: pupilId, store: 'games' }))
      .select(['id', 'at', 'body'])
      .orderBy('at', 'desc')
      .orderBy('id')
      .limit(PAGE + 1)
      .offset(page * PAGE)
      .execute();
    const games = rows.slice(0, PAGE).flatMap((row) => listed(row, now));
    return { games, hasOlder: rows.length > PAGE };
  },

  async pupilGame({ pupilId, gameId }, { store: { db }, me }) {
    await ownPupil(db, me.id, pupilId);
    const key = { memberId: pupilId, store: 'games', id: gameId };
    return { body: (await bodyOf(db, key)) ?? null };
  },
};
