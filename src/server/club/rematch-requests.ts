// Requests for a rematch. A game's steps say that one was made, and a row here
// whether it still stands.
import { LIMITS, REMATCH_MS, REMATCH_REST_MS } from '../../club/limits.ts';
import type { Named } from '../../club/views.ts';
import type { Tell } from '../store/store.ts';
import type { Db, RematchRow } from '../store/tables.ts';
import { Refused } from './refused.ts';
import { topic } from './topics.ts';

type Pair = Pick<RematchRow, 'askerId' | 'askedId'>;

export const isStanding = ({ state, endsAt }: RematchRow, now: number) =>
  state === 'asked' && endsAt > now;

const requestOf = (db: Db, like: Partial<RematchRow>) =>
  db
    .selectFrom('rematches')
    .selectAll()
    .where((it) => it.and(like))
    .executeTakeFirst();

export async function isAsked(
  db: Db,
  of: { gameId: string; askedId: string },
  now: number,
): Promise<boolean> {
  const request = await requestOf(db, of);
  return !!request && isStanding(request, now);
}

function tellBoth(pairs: readonly Pair[], tell: Tell): void {
  for (const { askerId, askedId } of pairs) {
    tell(topic('member', askerId));
    tell(topic('member', askedId));
  }
}

/** The count is of the two members and not of the game, as they may have many. */
export async function addRequest(
  db: Db,
  tell: Tell,
  { asker, asked, gameId }: { asker: Named; asked: Named; gameId: string },
  now: number,
): Promise<void> {
  const pair = { askerId: asker.id, askedId: asked.id };
  const last = await requestOf(db, pair);
  if (last?.gameId === gameId && isStanding(last, now))
    throw new Refused('conflict', { kind: 'rematch-asked' });
  const asks = last && last.endsAt > now - REMATCH_REST_MS ? last.asks : 0;
  if (asks >= LIMITS.rematchRequests)
    throw new Refused('limit', { kind: 'asked-enough', name: asked.name });
  const fresh = {
    gameId,
    state: 'asked' as const,
    asks: asks + 1,
    endsAt: now + REMATCH_MS,
  };
  await db
    .insertInto('rematches')
    .values({ ...pair, ...fresh })
    .onConflict((it) => it.columns(['askerId', 'askedId']).doUpdateSet(fresh))
    .execute();
  tellBoth([pair], tell);
}

const ending = (db: Db, state: RematchRow['state']) =>
  db
    .updateTable('rematches')
    .set({ state })
    .where('state', '=', 'asked')
    .returning(['askerId', 'askedId']);

/** By its asker, who has cancelled or left; or by the other, who says no. */
export async function endRequest(
  db: Db,
  tell: Tell,
  by: { gameId: string } & ({ askerId: string } | { askedId: string }),
): Promise<void> {
  const ended = await ending(db, 'askerId' in by ? 'lapsed' : 'refused')
    .where((it) => it.and(by))
    .execute();
  tellBoth(ended, tell);
}

/** All that these members ask, or are asked: they have another game now. */
export async function lapseRequests(db: Db, tell: Tell, ids: string[]) {
  const ended = await ending(db, 'lapsed')
    .where((it) => it('askerId', 'in', ids).or('askedId', 'in', ids))
    .execute();
  tellBoth(ended, tell);
}

/** Between two who have agreed, so that the count starts again. */
export async function clearRequests(db: Db, ids: string[]): Promise<void> {
  await db
    .deleteFrom('rematches')
    .where('askerId', 'in', ids)
    .where('askedId', 'in', ids)
    .execute();
}

export async function dropRequestsOf(db: Db, tell: Tell, ids: string[]) {
  const dropped = await db
    .deleteFrom('rematches')
    .where((it) => it('askerId', 'in', ids).or('askedId', 'in', ids))
    .returning(['askerId', 'askedId'])
    .execute();
  tellBoth(dropped, tell);
}
