import { pgnOf } from '../../../club/tournament/pgn.ts';
import type { Db } from '../../store/tables.ts';
import { pause } from '../../store/turns.ts';
import { treeOfGame } from '../game-tree.ts';
import { gameWithId, headerOf } from '../games.ts';
import type { Held } from './stored.ts';

/** With the moves of its games on screens. */
export const pgnOfHeld = (db: Db, { tournament }: Held): Promise<string> =>
  pgnOf(tournament, async ({ gameId }, result) => {
    await pause();
    if (!gameId) return undefined;
    const row = await gameWithId(db, gameId).executeTakeFirst();
    return row && treeOfGame(db, headerOf(row), result, {});
  });
