import { expect, test } from 'vitest';
import { REMATCH_MS, REMATCH_REST_MS } from '../../club/limits.ts';
import { noteIn } from '../../club/match/match.ts';
import { everythingIn } from '../test/classroom.ts';
import { sharedClub } from '../test/still-club.ts';
import { onBothStores } from '../test/stores.ts';
import { newClass, newGame, play, startGame } from '../test/visitor.ts';

const LAPSED = /not asking for a rematch any more/;

const statesOf = async (member) =>
  (await member.call('summons')).rematches.map(({ state }) => state);

onBothStores((store) => {
  const club = sharedClub(store);

  /** Ann has asked. Ben's only page is on no game. */
  async function askedAfter(it) {
    await play(it, 'e4 e5');
    await it.black.do('resign');
    await it.black.ending();
    await it.black.close();
    const lesson = await it.ben.open();
    expect(await it.white.do('rematch')).toBeUndefined();
    await lesson.next('summons');
    const gameId = it.id;
    return {
      ...{ ...it, lesson },
      accept: () => it.ben.call('acceptRematch', { gameId }),
      drop: (who) => who.call('dropRematch', { gameId }),
    };
  }

  const asked = async () => askedAfter(await newGame(club.url));

  test('a pupil on any page hears that their game began, and that it ended', async () => {
    const { pupils, startRound, sitAt } = await newClass(club, ['A', 'B', 'C']);
    const [ann, ben, cy] = pupils;
    const [lesson, other] = [await ann.open(), await cy.open()];
    const [board] = (await startRound(true, [ann, ben])).boards;
    await lesson.next('summons');
    expect((await ann.call('summons')).games).toMatchObject([
      { id: board.gameId },
    ]);
    await play(await sitAt(board), 'f3 e5 g4 Qh4');
    await lesson.next('summons');
    expect((await ann.call('summons')).games).toEqual([]);
    await other.next('changed');
    expect(other.heard.map(({ type }) => type)).not.toContain('summons');
  });

  test('a rematch is accepted from another page, and only once', async () => {
    const { ann, ben, white, id, accept } = await asked();
    expect((await ben.call('summons')).rematches).toEqual([
      { gameId: id, name: 'Ann', state: 'offered', endsIn: REMATCH_MS },
    ]);
    const stranger = await club.join('Cy');
    for (const who of [ann, stranger])
      await expect(who.call('acceptRematch', { gameId: id })).rejects.toThrow(
        LAPSED,
      );
    await stranger.call('dropRematch', { gameId: id });
    expect(await statesOf(ann)).toEqual(['awaited']);

    const { gameId } = await accept();
    await expect(accept()).rejects.toThrow(LAPSED);
    await white.until(({ match }) => noteIn(match, 'rematch')?.game === gameId);
    expect(await ann.call('summons')).toMatchObject({
      games: [{ id: gameId, players: { white: { name: 'Ben' } } }],
      rematches: [],
    });
  });

  test('the asker sees a refusal, and may ask again, but not pester', async () => {
    const { ann, ben, white, drop } = await asked();
    await drop(ben);
    expect(await statesOf(ann)).toEqual(['refused']);
    expect(await statesOf(ben)).toEqual([]);
    for (const who of [ann, ben]) {
      expect(await white.do('rematch')).toBeUndefined();
      expect(await statesOf(ben)).toEqual(['offered']);
      await drop(who);
    }
    expect(await white.do('rematch')).toMatch(/enough asking/);
    await club.pass(REMATCH_MS + REMATCH_REST_MS);
    expect(await white.do('rematch')).toBeUndefined();
  });

  test.each([
    ['cancels', (it) => it.drop(it.ann)],
    ['leaves', (it) => it.white.send({ type: 'unwatch', game: it.id })],
    ['signs out', (it) => it.ann.call('signOut')],
    ['is deleted', (it) => it.ann.call('deleteAccount')],
    ['plays another', async (it) => startGame(it.ann, await club.join('Cy'))],
  ])('a request lapses when its asker %s', async (_, act) => {
    const it = await asked();
    it.lesson.heard = [];
    await act(it);
    await it.lesson.next('summons');
    expect(await statesOf(it.ben)).toEqual([]);
    await expect(it.accept()).rejects.toThrow(LAPSED);
  });

  test('a request lapses when its asker is paired', async () => {
    const { pupils, startRound } = await newClass(club, ['Ann', 'Ben', 'Cy']);
    const [ann, ben, cy] = pupils;
    const { accept } = await askedAfter(await startGame(ann, ben));
    await startRound(true, [ann, cy]);
    expect(await statesOf(ben)).toEqual([]);
    await expect(accept()).rejects.toThrow(LAPSED);
  });

  test('an old request pulls nobody into a game, even from an older page', async () => {
    const { ann, ben, id, accept } = await asked();
    await club.pass(REMATCH_MS);
    expect(await statesOf(ann)).toEqual(['unanswered']);
    await expect(accept()).rejects.toThrow(LAPSED);
    await (await ben.open(id)).do('rematch');
    expect(await ann.call('summons')).toMatchObject({
      games: [],
      rematches: [{ state: 'unanswered' }, { state: 'offered' }],
    });
    await ben.call('deleteAccount');
    expect(await everythingIn(club, ['games', 'records'])).not.toContain(
      ben.id,
    );
  });

  test('when a cancel and an acceptance cross, both players see one outcome', async () => {
    const { ann, ben, accept, drop } = await asked();
    const [{ value }] = await Promise.allSettled([accept(), drop(ann)]);
    const games = value ? [{ id: value.gameId }] : [];
    for (const who of [ann, ben])
      expect(await who.call('summons')).toMatchObject({ games, rematches: [] });
  });
});
