import { removeMember, resignAll } from '../leaving.ts';
import {
  addMember,
  classesOwnedBy,
  issueToken,
  replaceCode,
} from '../members.ts';
import { Refused } from '../refused.ts';
import { hashOfCode } from '../secrets.ts';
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
            .select(['id', 'name', 'classId'])
            .where('codeHash', '=', hashOfCode(code))
            .executeTakeFirst();
          if (!member) return undefined;
          const { id, name, classId } = member;
          if (classId) tell(topic('class', classId));
          return { id, name, token: await issueToken(db, tell, id, now) };
        }),
      { kind: 'wrong-code' },
    ),
};

export const accounts: Handlers<'signOut' | 'newCode' | 'deleteAccount'> = {
  signOut: (_, { store, me, tokenHash }) =>
    store.write(async (db, tell) => {
      await db.deleteFrom('tokens').where('hash', '=', tokenHash).execute();
      tell(topic('tokens', me.id));
      if (me.classId) tell(topic('class', me.classId));
      return {};
    }),

  async newCode(_, { store, now, me: { id, name, classId } }) {
    if (classId) throw new Refused('forbidden', { kind: 'card-from-teacher' });
    return store.write(async (db, tell) => {
      const code = await replaceCode(db, tell, id);
      return { id, name, code, token: await issueToken(db, tell, id, now) };
    });
  },

  async deleteAccount(_, { store, rooms, me }) {
    const taught = await classesOwnedBy(store.db, me.id)
      .select('name')
      .executeTakeFirst();
    if (taught)
      throw new Refused('conflict', {
        kind: 'still-teaching',
        name: taught.name,
      });
    await resignAll(store.db, rooms, me.id);
    await store.write((db, tell) => removeMember(db, tell, me));
    return {};
  },
};
