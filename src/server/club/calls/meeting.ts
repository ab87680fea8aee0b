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
import type { Db, Tables } from '../../store/tables.ts';
import { checkRoomFor, createGame, whyBusy } from '../games.ts';
import { memberWithId, scopeOf, viewOf } from '../members.ts';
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

type Seek = Tables['seeks'];

const waitingIn = (db: Db, pool: string, now: number) =>
  db
    .selectFrom('seeks')
    .selectAll()
    .where('pool', '=', pool)
    .where('gameId', 'is', null)
    .where('seenAt', '>', now - SEEK_MS);

/** Nothing, if either has stopped waiting meanwhile. */
async function seatWith(
  db: Db,
  tell: Tell,
  { me, now }: Caller,
  { memberId, pool }: Seek,
): Promise<string | null> {
  const both = await waitingIn(db, pool, now)
    .where('memberId', 'in', [me.id, memberId])
    .execute();
  const partner = both.length === 2 && (await memberWithId(db, memberId));
  if (!partner || (await whyBusy(db, partner))) return null;
  await checkRoomFor(db, [me]);
  const { timeControl } = JSON.parse(pool);
  const terms = {
    timeControl,
    isTeaching: false,
    touchMove: false,
    dots: true,
  };
  return createGame(db, tell, seated(byLot(), me, partner), terms, now);
}

/** It looks outside a write, so that seekers wait only for their own partner. */
async function search(own: Seek, caller: Caller): Promise<Seeking> {
  const { store, me, now } = caller;
  const range = rangeOf(own, now);
  if (own.gameId) return { gameId: own.gameId, range };
  const others = await waitingIn(store.db, own.pool, now)
    .where('memberId', '!=', me.id)
    .execute();
  const found = partnerFor(own, others, now);
  if (!found) return { gameId: null, range };
  const gameId = await store.write(
    (db, tell) => seatWith(db, tell, caller, found),
    [...scopeOf(me), found.memberId],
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
    }, scopeOf(me)),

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
    async function accept() {
      const hostId = (await inviteFor(store.db, code, caller))?.host.id;
      if (!hostId) return undefined;
      return store.write(
        async (db, tell) => {
          const invite = await inviteFor(db, code, caller);
          if (invite?.host.id !== hostId) return undefined;
          const { host, color, terms } = invite;
          if (host.id === me.id)
            throw new Refused('conflict', { kind: 'own-invitation' });
          await checkRoomFor(db, [me, host]);
          const hostColor = color ?? byLot();
          const agreed =
            color || hostColor === 'white' ? terms : swapped(terms);
          return {
            gameId: await createGame(
              db,
              tell,
              seated(hostColor, host, me),
              agreed,
              now,
            ),
          };
        },
        [...scopeOf(me), hostId],
      );
    }
    return guess(accept, { kind: 'no-such-invitation' });
  },

  async seek({ timeControl }, caller) {
    const { store, me, now } = caller;
    const pool = JSON.stringify({ classId: me.classId, timeControl });
    const { id: memberId, rating } = me;
    const own = {
      memberId,
      pool,
      rating,
      gameId: null,
      since: now,
      seenAt: now,
    };
    await store.write(async (db) => {
      await checkRoomFor(db, [me]);
      await withdraw(db, me.id);
      await db.insertInto('seeks').values(own).execute();
    }, scopeOf(me));
    return search(own, caller);
  },

  async keepSeeking(_, caller) {
    const { store, me, now } = caller;
    const own = await store.write(
      (db) =>
        db
          .updateTable('seeks')
          .set({ seenAt: now })
          .where('memberId', '=', me.id)
          .returningAll()
          .executeTakeFirst(),
      scopeOf(me),
    );
    if (!own) throw new Refused('missing', { kind: 'not-seeking' });
    return search(own, caller);
  },

  stopWaiting: (_, { store, me }) =>
    store.write((db) => withdraw(db, me.id), scopeOf(me)).then(() => ({})),
};
