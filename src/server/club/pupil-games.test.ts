import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedClub } from '../test/still-club.ts';
import { onBothStores } from '../test/stores.ts';
import { FOOLS_MATE, newClass, play, startGame } from '../test/visitor.ts';

const GAME = JSON.parse(readFileSync('e2e/samples/game-v1.json', 'utf8'));

onBothStores((store) => {
  const club = sharedClub(store);

  test('a teacher lists one pupil’s games, the latest first, and fetches one', async () => {
    const { teacher, pupils } = await newClass(club, ['Ann', 'Ben']);
    const [ann, ben] = pupils;
    await play(await startGame(ann, ben), FOOLS_MATE);
    const records = Array.from({ length: 30 }, (_, at) => {
      const id = `game-${at}`;
      return {
        store: 'games',
        id,
        at,
        body: at > 0 ? JSON.stringify({ ...GAME, id }) : '{}',
      };
    });
    await ann.call('push', { records });

    const list = (page) =>
      teacher.call('pupilGames', { pupilId: ann.id, page });
    const [first, second] = [await list(0), await list(1)];
    expect(first.games[0]).toMatchObject({
      color: 'white',
      against: { name: 'Ben' },
      result: '0-1',
      plies: 4,
    });
    expect([first.hasOlder, second.hasOlder]).toEqual([true, false]);
    expect(second.games.map(({ at }) => at)).toEqual([6, 5, 4, 3, 2, 1]);

    const fetch = ({ id }) =>
      teacher.call('pupilGame', { pupilId: id, gameId: 'game-3' });
    expect(await fetch(ann)).toEqual({ body: records[3].body });
    expect(await fetch(ben)).toEqual({ body: null });
  });
});
