import { expect, onTestFinished, test } from 'vitest';
import { freshPlace, onBothStores } from '../test/stores.ts';
import { openStore } from './store.ts';

const game = (id, startedAt) => ({
  ...{ id, startedAt, classId: 'c', whiteId: 'w', blackId: 'b', terms: '{}' },
  ...{ whiteRating: 800, blackRating: 800, status: 'over', result: '1-0' },
});

const CLASS = { id: 'c', name: '', teacherId: '', assignments: '[]', term: 1 };
const ROUND = { id: 'r', classId: 'c', term: 1, number: 1, terms: '', at: 3 };

onBothStores((store) => {
  test.each(['001', '002'])(
    '%s learns which games were paired',
    async (old) => {
      const place = await freshPlace(store);
      const before = await openStore(place, old);
      const games = [
        game('friendly', 1),
        game('in a deleted round', 2),
        game('in that round too', 2),
        game('on a board', 3),
      ];
      const board = { roundId: 'r', board: 1, whiteId: 'w', blackId: 'b' };
      await before.write(async (db) => {
        await db.insertInto('classes').values(CLASS).execute();
        await db.insertInto('rounds').values(ROUND).execute();
        await db.insertInto('games').values(games).execute();
        const row = { ...board, gameId: 'on a board' };
        await db.insertInto('boards').values(row).execute();
      });
      await before.close();

      const after = await openStore(place);
      onTestFinished(() => after.close());
      const rows = await after.db
        .selectFrom('games')
        .selectAll()
        .orderBy('id')
        .execute();
      expect(rows).toMatchObject(games);
      expect(rows.map(({ isPaired }) => !!isPaired)).toEqual([
        false,
        true,
        true,
        true,
      ]);
    },
  );
});
