// A class has one poll at most. It lasts for as long as its teacher's page renews it.
import {
  POLL_MS,
  type PollAnswers,
  type PollTally,
} from '../../../club/calls/polls.ts';
import { type Item, isOwn } from '../../../teach/set.ts';
import type { Tell } from '../../store/store.ts';
import type { Db, PollRow } from '../../store/tables.ts';
import { ownClass } from '../classes.ts';
import { classesTaughtBy, scopeOf } from '../members.ts';
import { Refused } from '../refused.ts';
import { newId } from '../secrets.ts';
import { topic } from '../topics.ts';
import type { Caller, Handlers } from './handler.ts';

const over = () => new Refused('conflict', { kind: 'poll-over' });

/** All that is asked, and nothing that tells the answer: not even a title. */
function withoutAnswer(item: Item): Item {
  if (!isOwn(item)) return item;
  const { id, fen, played, comment, marks } = item;
  return { id, fen, played, comment, marks, moves: [] };
}

/** The whole item may be large, so it is read only where it is wanted. */
const pollOf = (db: Db, classId: string, now: number) =>
  db
    .selectFrom('polls')
    .select(['id', 'teacherId', 'slide', 'question'])
    .select(['isRevealed', 'startedAt', 'endsAt'])
    .where('classId', '=', classId)
    .where('endsAt', '>', now);

function tellAll(tell: Tell, classId: string): void {
  tell(topic('poll', classId));
  tell(topic('teachers', classId));
}

/** The class's own, and whichever others have run out. */
async function dropPolls(db: Db, classId: string, now: number): Promise<void> {
  await db
    .deleteFrom('polls')
    .where((it) => it('classId', '=', classId).or('endsAt', '<=', now))
    .execute();
  await db
    .deleteFrom('pollAnswers')
    .where('classId', 'not in', db.selectFrom('polls').select('classId'))
    .execute();
}

const change = (db: Db, classId: string, changes: Partial<PollRow>) =>
  db.updateTable('polls').set(changes).where('classId', '=', classId).execute();

async function pollTallyOf(
  classId: string,
  caller: Caller,
): Promise<PollTally | null> {
  const { db } = caller.store;
  const poll = await pollOf(db, classId, caller.now).executeTakeFirst();
  if (!poll) return null;
  const pupils = await db
    .selectFrom('members')
    .leftJoin('pollAnswers as given', (join) =>
      join
        .onRef('given.memberId', '=', 'members.id')
        .on('given.classId', '=', classId),
    )
    .select('given.answer')
    .where('members.classId', '=', classId)
    .execute();
  const given = pupils.flatMap(({ answer }) => answer ?? []);
  // In an order that says nothing of who gave them, or when.
  const answers = [...new Set(given.toSorted())]
    .map((answer) => ({
      answer,
      count: given.filter((it) => it === answer).length,
    }))
    .sort((a, b) => b.count - a.count);
  return {
    id: poll.id,
    slide: poll.slide,
    item: JSON.parse(poll.question),
    isMine: poll.teacherId === caller.me.id,
    isRevealed: poll.isRevealed === 1,
    pupils: pupils.length,
    answers,
  };
}

/** A teacher's change to one poll, which never touches the one that came after it. */
const steer = (
  { classId, pollId }: { classId: string; pollId: string },
  { store, me, now }: Caller,
  work: (db: Db, tell: Tell, poll: Pick<PollRow, 'startedAt'>) => Promise<void>,
) =>
  store.write(
    async (db, tell) => {
      await ownClass(db, me.id, classId);
      const poll = await pollOf(db, classId, now).executeTakeFirst();
      if (poll?.id === pollId) await work(db, tell, poll);
      return {};
    },
    [classId],
  );

export const polls: Handlers<keyof PollAnswers> = {
  startPoll: ({ classId, slide, item: asked }, { store, me, now }) =>
    store.write(async (db, tell) => {
      await ownClass(db, me.id, classId);
      // Two teachers' copies of one exercise differ only in their ids.
      const whole = { ...asked, id: 'asked' };
      const item = JSON.stringify(whole);
      const same = await pollOf(db, classId, now)
        .where((it) => it.and({ slide, item, isRevealed: 0 }))
        .executeTakeFirst();
      if (same) return { pollId: same.id };
      const id = newId();
      await dropPolls(db, classId, now);
      await db
        .insertInto('polls')
        .values({
          classId,
          id,
          teacherId: me.id,
          slide,
          item,
          isRevealed: 0,
          question: JSON.stringify(withoutAnswer(whole)),
          startedAt: now,
          endsAt: now + POLL_MS.lease,
        })
        .execute();
      tellAll(tell, classId);
      return { pollId: id };
    }),

  keepPoll: (asked, caller) =>
    steer(asked, caller, async (db, tell, { startedAt }) => {
      const { classId, isClosing } = asked;
      const wanted = caller.now + POLL_MS[isClosing ? 'grace' : 'lease'];
      const endsAt = Math.min(wanted, startedAt + POLL_MS.longest);
      await change(db, classId, { endsAt });
      if (isClosing) tell(topic('poll', classId));
    }),

  revealPoll: (asked, caller) =>
    steer(asked, caller, async (db, tell) => {
      await change(db, asked.classId, { isRevealed: 1 });
      tellAll(tell, asked.classId);
    }),

  endPoll: (asked, caller) =>
    steer(asked, caller, async (db, tell) => {
      await dropPolls(db, asked.classId, caller.now);
      tellAll(tell, asked.classId);
    }),

  async polls(_, caller) {
    const classes = [];
    for (const it of await classesTaughtBy(caller.store.db, caller.me.id))
      classes.push({ ...it, poll: await pollTallyOf(it.id, caller) });
    return { classes };
  },

  async poll(_, { store: { db }, me: { id: memberId, classId }, now }) {
    if (!classId) return { poll: null };
    const poll = await pollOf(db, classId, now)
      .select((it) =>
        it
          .case()
          .when('isRevealed', '=', 1)
          .then(it.ref('item'))
          .else(it.ref('question'))
          .end()
          .as('shown'),
      )
      .executeTakeFirst();
    if (!poll) return { poll: null };
    const given = await db
      .selectFrom('pollAnswers')
      .select('answer')
      .where((it) => it.and({ classId, memberId }))
      .executeTakeFirst();
    return {
      poll: {
        id: poll.id,
        item: JSON.parse(poll.shown),
        isRevealed: poll.isRevealed === 1,
        answer: given?.answer ?? null,
        endsIn: poll.endsAt - now,
      },
    };
  },

  answerPoll: ({ pollId, answer }, { store, me, now }) =>
    store.write(async (db, tell) => {
      const { id: memberId, classId } = me;
      if (!classId) throw over();
      const poll = await pollOf(db, classId, now).executeTakeFirst();
      if (poll?.id !== pollId || poll.isRevealed) throw over();
      await db
        .insertInto('pollAnswers')
        .values({ classId, memberId, answer })
        .onConflict((it) =>
          it.columns(['classId', 'memberId']).doUpdateSet({ answer }),
        )
        .execute();
      tell(topic('teachers', classId));
      return {};
    }, scopeOf(me)),
};
