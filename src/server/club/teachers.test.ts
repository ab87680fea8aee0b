import { expect, test } from 'vitest';
import { LIMITS } from '../../club/limits.ts';
import { colleagueIn, everythingIn } from '../test/classroom.ts';
import { sharedClub } from '../test/still-club.ts';
import { onBothStores } from '../test/stores.ts';
import { FOOLS_MATE, newClass, play, Visitor } from '../test/visitor.ts';

const kindOf = async (asked) => (await asked).fact?.kind;

onBothStores((store) => {
  const club = sharedClub(store);

  async function nextYear({ teacher, classId, pupils }) {
    const asked = { key: club.teacherKey, name: 'Year 5' };
    const { classId: toClassId } = await teacher.call('makeClass', asked);
    const move = (moved = pupils) =>
      teacher.ask('movePupils', {
        ...{ classId, toClassId },
        pupilIds: moved.map(({ id }) => id),
      });
    return { classId: toClassId, move };
  }

  test('an invitation admits one teacher, within a week', async () => {
    const { teacher, classId } = await newClass(club, ['Ann']);
    const [first, second] = [await club.join('Kim'), await club.join('Lee')];
    const invite = () => teacher.call('inviteTeacher', { classId });
    const accept = (who, asked) =>
      kindOf(who.ask('acceptTeacherInvite', asked));
    const [replaced, open] = [await invite(), await invite()];
    expect(await everythingIn(club)).not.toContain(open.code);
    expect(await accept(first, replaced)).toBe('no-such-teacher-invitation');
    expect(await accept(teacher, open)).toBeUndefined();
    expect(await accept(first, open)).toBeUndefined();
    expect(await accept(second, open)).toBe('no-such-teacher-invitation');
    const late = await invite();
    await club.pass(7 * 86_400_000);
    expect(await accept(second, late)).toBe('no-such-teacher-invitation');
    expect(await first.call('teachers', { classId })).toEqual({
      owner: { id: teacher.id, name: 'Teacher' },
      colleagues: [{ id: first.id, name: 'Kim' }],
      inviteEndsAt: null,
    });
  });

  test('a class takes only so many teachers', async () => {
    const it = await newClass(club, ['Ann']);
    for (let i = 1; i < LIMITS.teachersPerClass; i++)
      await colleagueIn(club, it);
    const { teacher, classId } = it;
    expect(await kindOf(teacher.ask('inviteTeacher', { classId }))).toBe(
      'too-many-teachers',
    );
  });

  test('a teacher who is removed loses sight of a game at once', async () => {
    const it = await newClass(club, ['Ann', 'Ben']);
    const { teacher, classId } = it;
    const colleague = await colleagueIn(club, it);
    const [board] = (await it.startRound(true)).boards;
    const page = await colleague.open(board.gameId);
    await teacher.call('removeTeacher', { classId, teacherId: colleague.id });
    expect((await page.next('unseen')).game).toBe(board.gameId);
    await play(await it.sitAt(board), 'e4');
    expect(page.moves).toBe('');
    expect((await colleague.call('lobby')).teaching).toEqual([]);
  });

  test('a class is handed over, and its first owner may then go', async () => {
    const it = await newClass(club, ['Ann']);
    const { teacher, classId } = it;
    const heir = await colleagueIn(club, it);
    const handTo = ({ id }) =>
      kindOf(teacher.ask('handOverClass', { classId, teacherId: id }));
    expect(await handTo(it.pupils[0])).toBe('no-such-colleague');
    const open = await teacher.call('inviteTeacher', { classId });
    expect(await handTo(heir)).toBeUndefined();
    expect(await handTo(heir)).toBe('not-owner');
    expect((await heir.ask('readTeacherInvite', open)).status).toBe(404);
    expect((await it.view()).pupils).toHaveLength(1);
    const page = await heir.open();
    await teacher.call('deleteAccount');
    await page.next('changed');
    expect(await everythingIn(club)).not.toContain(teacher.id);
    expect(await heir.call('teachers', { classId })).toMatchObject({
      owner: { id: heir.id },
      colleagues: [],
    });
  });

  test('pupils move on with their cards and work, and outlast the old class', async () => {
    const it = await newClass(club, ['Yusuf', 'Yvette']);
    const { teacher, pupils } = it;
    const next = await nextYear(it);
    const [board] = (await it.startRound(true)).boards;
    expect(await kindOf(next.move())).toBe('still-playing');
    await play(await it.sitAt(board), FOOLS_MATE);
    const page = await pupils[0].open();
    await expect.poll(async () => (await next.move()).status).toBe(200);
    await page.next('changed');
    expect((await next.move()).status).toBe(200);
    const { pupils: left, rounds, standings } = await it.view();
    expect(standings.map(({ points }) => points)).toEqual([1, 0]);
    expect([left, rounds[0].boards[0].result]).toEqual([[], '0-1']);

    await teacher.call('deleteClass', { classId: it.classId });
    const again = await new Visitor(club.url).signIn(pupils[0].code);
    expect(await again.call('lobby')).toMatchObject({
      me: { games: 1 },
      pupilOf: { name: 'Year 5', latestRound: null },
    });
    expect((await again.call('pull', { after: 0 })).records).not.toEqual([]);

    await teacher.call('removePupil', { pupilId: pupils[1].id });
    expect(
      JSON.stringify(await again.call('pull', { after: 0 })),
    ).not.toContain('Yvette');
    await teacher.call('deleteClass', { classId: next.classId });
    expect(await everythingIn(club)).not.toMatch(
      new RegExp(`Yusuf|Yvette|${board.gameId}`),
    );
  });

  test('nobody moves if two would have one name', async () => {
    const it = await newClass(club, ['Amy', 'Ben']);
    const { classId, move } = await nextYear(it);
    await it.teacher.call('addPupils', { classId, names: ['ben'] });
    expect(await kindOf(move())).toBe('namesakes');
    expect((await it.view()).pupils).toHaveLength(2);
  });
});
