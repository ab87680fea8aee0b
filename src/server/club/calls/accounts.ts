import { deleteMember } from '../leaving.ts';
import { addMember, issueToken, replaceCode } from '../members.ts';
import { Refused } from '../refused.ts';
import { codeFrom, hashOfCode } from '../secrets.ts';
import { topic } from '../topics.ts';
import type { Handlers, Visitor } from './handler.ts';

export const entrance: Handlers<'join' | 'signIn', Visitor> = {
  async join({ name }, { store, now, countJoin }) {
    await countJoin();
    return store.write(async (db, tell) => {
      const member = await addMember(db, name, null);
      return { ...member, token: await issueToken(db, tell, member.id, now) };
    });
  },

  signIn: ({ code }, { store, now, guess }) =>
    guess(
      () =>
        store.write(async (db, tell) => {
          const member = await db
            .selectFrom('members')
            .leftJoin('classes', 'classes.id', 'members.classId')
            .select(['members.id', 'members.name', 'classId'])
            .select('classes.name as className')
            .where('codeHash', '=', hashOfCode(code))
            .executeTakeFirst();
          if (!member) return undefined;
          const { id, name, classId, className } = member;
          if (classId) tell(topic('teachers', classId));
          const token = await issueToken(db, tell, id, now);
          return { id, name, token, className: className ?? undefined };
        }),
      { kind: 'wrong-code' },
    ),
};

export const accounts: Handlers<
  'signOut' | 'newCode' | 'renewCode' | 'deleteAccount'
> = {
  signOut: (_, { store, me, tokenHash }) =>
    store.write(async (db, tell) => {
      await db.deleteFrom('tokens').where('hash', '=', tokenHash).execute();
      tell(topic('tokens', me.id));
      if (me.classId) tell(topic('teachers', me.classId));
      return {};
    }),

  async newCode(_, { store, now, me: { id, name, classId } }) {
    if (classId) throw new Refused('forbidden', { kind: 'card-from-teacher' });
    return store.write(async (db, tell) => {
      const code = await replaceCode(db, tell, id);
      return { id, name, code, token: await issueToken(db, tell, id, now) };
    });
  },

  /** A page that lost the answer asks again, and is given the same code. */
  async renewCode({ nonce }, { store, me, tokenHash }) {
    if (me.classId)
      throw new Refused('forbidden', { kind: 'card-from-teacher' });
    const code = codeFrom(tokenHash + nonce);
    await store.write((db, tell) =>
      replaceCode(db, tell, me.id, { code, spared: tokenHash }),
    );
    return { code };
  },

  deleteAccount: (_, caller) => deleteMember(caller, caller.me.id, 'left'),
};
