import { expect, test } from 'vitest';
import { POLL_MS } from '../../club/calls/polls.ts';
import { colleagueIn, everythingIn } from '../test/classroom.ts';
import { sharedClub } from '../test/still-club.ts';
import { onBothStores } from '../test/stores.ts';
import { newClass } from '../test/visitor.ts';

const MATE = {
  id: 'a',
  title: 'Ra8 mates',
  fen: '6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1',
  comment: 'What would you play?',
  moves: [{ move: 'Ra8#', comment: 'The back rank.' }],
};

onBothStores((store) => {
  const club = sharedClub(store);

  async function asking(names = ['Ann', 'Ben', 'Cat']) {
    const own = await newClass(club, names);
    const { teacher, classId } = own;
    const start = (item = MATE, by = teacher) =>
      by.call('startPoll', { classId, slide: 'mate', item });
    const { pollId } = await start();
    const tally = async (by = teacher) =>
      (await by.call('polls')).classes[0].poll;
    const answer = (pupil, answer) =>
      pupil.ask('answerPoll', { pollId, answer });
    return { ...own, ids: { classId, pollId }, start, tally, answer };
  }

  const seenBy = async (pupil) => (await pupil.call('poll')).poll;

  test('a pupil is sent the answer only once it is revealed', async () => {
    const { teacher, pupils, ids, answer } = await asking();
    const [ann, ben] = pupils;
    await answer(ann, 'a1a7');
    const before = await seenBy(ann);
    expect(before.item.comment).toBe(MATE.comment);
    expect(JSON.stringify(before)).not.toMatch(/Ra8|back rank/);
    await teacher.call('revealPoll', ids);
    expect(await seenBy(ann)).toMatchObject({
      answer: 'a1a7',
      item: { moves: MATE.moves },
    });
    expect((await answer(ben, 'a1a8')).status).toBe(409);
    expect((await seenBy(ben)).answer).toBe(null);
  });

  test('each pupil’s last answer is counted, with nobody’s name or id', async () => {
    const { teacher, pupils, answer, tally } = await asking();
    const [ann, ben, cat] = pupils;
    await answer(ann, 'a1a7');
    await Promise.all([ann, ben].map((it) => answer(it, 'a1a8')));
    await answer(cat, 'g1f1');
    expect(await tally()).toMatchObject({
      pupils: 3,
      answers: [
        { answer: 'a1a8', count: 2 },
        { answer: 'g1f1', count: 1 },
      ],
    });
    const fetched = JSON.stringify(await teacher.call('polls'));
    expect(fetched).not.toMatch(/"(Ann|Ben|Cat)"/);
    for (const { id } of pupils) expect(fetched).not.toContain(id);
    await teacher.call('removePupil', { pupilId: cat.id });
    expect((await tally()).answers).toHaveLength(1);
  });

  test('an answer wakes the teachers alone, and an end wakes the pupils', async () => {
    const { teacher, pupils, ids, answer } = await asking();
    const [board, tablet] = [await teacher.open(), await pupils[1].open()];
    await answer(pupils[0], 'a1a8');
    await board.next('changed');
    await teacher.call('endPoll', ids);
    expect((await tablet.next('changed', 'poll')).type).toBe('poll');
    expect(await seenBy(pupils[1])).toBe(null);
  });

  test('a colleague joins the same question, and replaces it with another', async () => {
    const own = await asking();
    const { teacher, pupils, ids, start, tally, answer } = own;
    const colleague = await colleagueIn(club, own);
    await answer(pupils[0], 'a1a8');
    const same = await start({ ...MATE, id: 'their-copy' }, colleague);
    expect(same.pollId).toBe(ids.pollId);
    expect(await tally(colleague)).toMatchObject({
      isMine: false,
      answers: [{ count: 1 }],
    });
    const { pollId } = await start({ ...MATE, moves: [] }, colleague);
    await teacher.call('endPoll', ids);
    await teacher.call('revealPoll', ids);
    expect((await answer(pupils[1], 'a1a8')).status).toBe(409);
    expect(await tally()).toMatchObject({
      ...{ id: pollId, isRevealed: false, answers: [] },
    });
  });

  test('a poll ends when its page is gone, and at last in any case', async () => {
    const { teacher, pupils, ids, start } = await asking(['Ann']);
    const endsIn = async () => (await seenBy(pupils[0]))?.endsIn;
    await teacher.call('keepPoll', { ...ids, isClosing: true });
    expect(await endsIn()).toBeLessThanOrEqual(POLL_MS.grace);
    await teacher.call('keepPoll', ids);
    await club.pass(POLL_MS.lease - 1000);
    expect(await endsIn()).toBeGreaterThan(0);
    await club.pass(2000);
    await teacher.call('keepPoll', ids);
    expect(await endsIn()).toBeUndefined();

    const { pollId } = await start();
    const step = POLL_MS.lease - 5000;
    for (let age = 0; age < POLL_MS.longest; age += step) {
      expect(await endsIn()).toBeGreaterThan(0);
      await teacher.call('keepPoll', { ...ids, pollId });
      await club.pass(step);
    }
    expect(await endsIn()).toBeUndefined();
  });

  test('only its class sees it, and it goes with the class', async () => {
    const { teacher, pupils, ids, answer } = await asking(['Ann']);
    const other = await newClass(club, ['Dan']);
    expect(await seenBy(other.pupils[0])).toBe(null);
    expect((await other.teacher.call('polls')).classes).toEqual([
      { id: other.classId, name: 'Rooks', poll: null },
    ]);
    expect(await pupils[0].call('polls')).toEqual({ classes: [] });
    await answer(pupils[0], 'a1a8');
    await teacher.call('deleteClass', ids);
    expect(await everythingIn(club)).not.toContain(ids.classId);
  });

  test.each([
    { item: undefined },
    { item: { ...MATE, comment: 'x'.repeat(2001) } },
    { slide: 'a\0' },
  ])('a question that no set could hold is refused: %#', async (fault) => {
    const { teacher, classId } = await newClass(club, ['Ann']);
    const body = { classId, slide: 'mate', item: MATE, ...fault };
    expect((await teacher.ask('startPoll', body)).status).toBe(400);
  });
});
