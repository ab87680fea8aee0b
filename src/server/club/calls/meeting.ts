// Finding an opponent: by invitation, or anyone near one's rating.
import { randomInt } from 'node:crypto';
import type { Color } from 'adoube/rules';
import { tidyCode } from '../../../club/codes.ts';
import { INVITE_MS } from '../../../club/limits.ts';
import { type MatchTerms, swapped } from '../../../club/match/terms.ts';
import { partnerFor, rangeOf } from '../../../club/seeking.ts';
import type { Seeking } from '../../../club/views.ts';
import { seated } from '../../../play/record.ts';
import type { Tell } from '../../store/store.ts';
import type { Db } from '../../store/tables.ts';
import { checkRoomFor, createGame, whyBusy } from '../games.ts';
import { memberWithId, viewOf } from '../members.ts';
import { Refused } from '../refused.ts';
import { newCode } from '../secrets.ts';
import type { Caller, Handlers } from './handler.ts';

/** A seeker who has not asked again for so long has gone. */
const SEEK_MS = 8000;

export async function withdraw(db: Db, ...ids: string[]): Promise<void> {
  await db.deleteFrom('invites').where('memberId', 'in', ids).execute();
  await db.deleteFrom('seeks').where('memberId', 'in', ids).execute();
}

/** Pupils meet classmates only, and nobody else meets a pupil. */
async function inviteFor(db: Db, code: string, { me, now }: Caller) {
  const invite = await db
    .selectFrom('invites')
    .selectAll()
    .where('code', '=', tidyCode(code))
    .where('madeAt', '>', now - INVITE_MS)
    .executeTakeFirst();
  const host = invite && (await memberWithId(db, invite.memberId));
  if (!host || host.classId !== me.classId) return undefined;
  return {
    host,
    color: invite.color,
    terms: JSON.parse(invite.terms) as MatchTerms,
  };
}

const byLot = (): Color => (randomInt(2) === 0 ? 'white' : 'black');

async function search(
  db: Db,
  tell: Tell,
  { me, now }: Caller,
): Promise<Seeking> {
  const own = await db
    .updateTable('seeks')
    .set({ seenAt: now })
    .where('memberId', '=', me.id)
    .returningAll()
    .executeTakeFirst();
  if (!own) throw new Refused('missing', { kind: 'not-seeking' });
  const range = rangeOf(own, now);
  if (own.gameId) return { gameId: own.gameId, range };
  const others = await db
    .selectFrom('seeks')
    .selectAll()
    .where('pool', '=', own.pool)
    .where('memberId', '!=', me.id)
    .where('gameId', 'is', null)
    .where('seenAt', '>', now - SEEK_MS)
    .execute();
  const found = partnerFor(own, others, now);
  const partner = found && (await memberWithId(db, found.memberId));
  if (!partner || (await whyBusy(db, partner))) return { gameId: null, range };
  await checkRoomFor(db, [me]);
  const { timeControl } = JSON.parse(own.pool);
  const terms = {
    timeControl,
    isTeaching: false,
    touchMove: false,
    dots: true,
  };
  const gameId = await createGame(
    db,
    tell,
    seated(byLot(), me, partner),
    terms,
    now,
  );
  return { gameId, range };
}

export const meeting: Handlers<
  | 'invite'
  | 'readInvite'
  | 'acceptInvite'
  | 'seek'
  | 'keepSeeking'
  | 'stopWaiting'
> = {
  invite: ({ terms, color = null }, { store, me, now }) =>
    store.write(async (db) => {
      await checkRoomFor(db, [me]);
      await withdraw(db, me.id);
      const code = newCode('invite');
      const row = { code, memberId: me.id, color, madeAt: now };
      await db
        .insertInto('invites')
        .values({ ...row, terms: JSON.stringify(terms) })
        .execute();
      return { code };
    }),

  async readInvite({ code }, caller) {
    const { store, me, guess } = caller;
    const { host, ...offer } = await guess(
      () => inviteFor(store.db, code, caller),
      { kind: 'no-such-invitation' },
    );
    return { ...offer, from: viewOf(host), isOwn: host.id === me.id };
  },

  acceptInvite({ code }, caller) {
    const { store, me, now, guess } = caller;
    const accept = () =>
      store.write(async (db, tell) => {
        const invite = await inviteFor(db, code, caller);
        if (!invite) return undefined;
        const { host, color, terms } = invite;
        if (host.id === me.id)
          throw new Refused('conflict', { kind: 'own-invitation' });
        await checkRoomFor(db, [me, host]);
        const hostColor = color ?? byLot();
        const agreed = color || hostColor === 'white' ? terms : swapped(terms);
        return {
          gameId: await createGame(
            db,
            tell,
            seated(hostColor, host, me),
            agreed,
            now,
          ),
        };
      });
    return guess(accept, { kind: 'no-such-invitation' });
  },

  seek({ timeControl }, caller) {
    const { store, me, now } = caller;
    const pool = JSON.stringify({ classId: me.classId, timeControl });
    return store.write(async (db, tell) => {
      await checkRoomFor(db, [me]);
      await withdraw(db, me.id);
      const row = { memberId: me.id, pool, rating: me.rating, gameId: null };
      await db
        .insertInto('seeks')
        .values({ ...row, since: now, seenAt: now })
        .execute();
      return search(db, tell, caller);
    });
  },

  keepSeeking: (_, caller) =>
    caller.store.write((db, tell) => search(db, tell, caller)),

  stopWaiting: (_, { store, me }) =>
    store.write((db) => withdraw(db, me.id)).then(() => ({})),
};
