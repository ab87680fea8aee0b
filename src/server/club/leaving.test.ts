import { expect, test } from 'vitest';
import { everythingIn } from '../test/classroom.ts';
import { sharedClub } from '../test/still-club.ts';
import { onBothStores } from '../test/stores.ts';
import { FOOLS_MATE, newClass, play, Visitor } from '../test/visitor.ts';

function notesOn({ gameId, white, black }) {
  const id = `${gameId}-white`;
  const heading = { white: white.name, black: black.name };
  const pgn = `[White "${white.name}"]\n[Black "${black.name}"]\n\n1. f3 {Oops} *`;
  return {
    store: 'trees',
    id,
    at: 1,
    body: JSON.stringify({ id, heading, pgn }),
  };
}

onBothStores((store) => {
  const club = sharedClub(store);

  test('a pupil asks to go, and only a request that stands is confirmed', async () => {
    const { teacher, classId, pupils, view } = await newClass(club, ['Ann']);
    const [ann] = pupils;
    const asked = { pupilId: ann.id };
    const ask = (isAsking) => ann.call('askToLeave', { isAsking });
    const state = async () => [
      (await ann.call('lobby')).pupilOf.leaving,
      (await view()).leavers,
      (await teacher.call('lobby')).needAttention,
    ];
    const page = await teacher.open();
    await Promise.all([ask(true), ask(true)]);
    await page.next('changed');
    const leavers = [{ id: ann.id, name: 'Ann' }];
    expect(await state()).toEqual(['asked', leavers, [classId]]);
    await ask(false);
    expect(await state()).toEqual([null, [], []]);
    expect((await teacher.ask('confirmLeaving', asked)).status).toBe(409);
    await ask(true);
    await teacher.call('declineLeaving', asked);
    expect(await state()).toEqual(['declined', [], []]);
    await ask(true);
    await teacher.call('confirmLeaving', asked);
    expect(await view()).toMatchObject({ pupils: [], leavers: [] });
  });

  test('however pupils go, the teacher is told and the results stay whole', async () => {
    const it = await newClass(club, ['Quilla', 'Quentin', 'Quincy']);
    const { teacher, classId, view } = it;
    const [board] = (await it.startRound(true)).boards;
    await play(await it.sitAt(board), FOOLS_MATE);
    const rowsOf = ({ standings }) =>
      Object.fromEntries(standings.map(({ name: _, ...row }) => [row.id, row]));
    const before = rowsOf(await view());

    const { white, black } = board;
    const winner = it.pupils.find(({ id }) => id === black.id);
    const loser = it.pupils.find(({ id }) => id === white.id);
    await loser.call('push', { records: [notesOn(board)] });
    await Promise.all([1, 2].map(() => winner.ask('deleteAccount')));
    const { records } = await loser.call('pull', {
      after: 0,
      stores: ['trees'],
    });
    expect(JSON.parse(records[0].body)).toMatchObject({
      heading: { white: white.name, black: 'Former member' },
      pgn: expect.stringContaining('[Black "Former member"]'),
    });
    await teacher.call('removePupil', { pupilId: white.id });
    const after = await view();
    expect(rowsOf(after)).toEqual(before);
    expect(new Set(after.notices)).toEqual(
      new Set([
        { ...black, how: 'left' },
        { ...white, how: 'removed' },
      ]),
    );
    expect((await teacher.call('exportResults', { classId })).text).toContain(
      ',Former member,Former member 2,0,1',
    );
    expect((await teacher.call('exportGames', { classId })).text).toMatch(
      /White "Former member".*Black "Former member 2".*Qh4#/s,
    );

    for (const { id, name } of [white, black]) {
      expect((await teacher.call('lobby')).needAttention).toEqual([classId]);
      await teacher.call('dismissNotices', { classId, pupilIds: [id] });
      expect(await everythingIn(club)).not.toContain(name);
    }
    expect((await teacher.call('lobby')).needAttention).toEqual([]);
  });

  test('a new code whose answer was lost is given again', async () => {
    const ann = await club.join('Ann');
    const signIn = (code) => new Visitor(club.url).signIn(code);
    const elsewhere = await signIn(ann.code);
    const renew = async (nonce) =>
      (await ann.call('renewCode', { nonce })).code;
    const [first, second] = [await renew('a'), await renew('b')];
    expect(await renew('b')).toBe(second);
    expect((await elsewhere.ask('lobby')).status).toBe(401);
    for (const code of [ann.code, first])
      await expect(signIn(code)).rejects.toThrow(/does not fit/);
    expect((await signIn(second)).id).toBe(ann.id);
  });

  test('no name is unseen, or told apart by what is unseen', async () => {
    const { teacher, classId } = await newClass(club, ['Ben']);
    const add = (name) => teacher.ask('addPupils', { classId, names: [name] });
    const refusals = await Promise.all([
      teacher.ask('join', { name: '\u200b' }),
      teacher.ask('makeClass', { key: club.teacherKey, name: '\u2800' }),
      add('\u3164'),
      add('Be\u00adn\u3164'),
    ]);
    expect(refusals.map(({ fact }) => fact.kind)).toEqual([
      ...Array(3).fill('name-missing'),
      'namesakes',
    ]);
  });
});
