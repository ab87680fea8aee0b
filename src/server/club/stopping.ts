// For a write that takes away a game's board, a player or their class.
import type { Store, Work } from '../store/store.ts';
import type { Db, GameRow } from '../store/tables.ts';

export interface InTheWay {
  find(db: Db): Promise<readonly GameRow[]>;
  stop(game: GameRow): Promise<void>;
}

/** A game is stopped outside a write, so another may begin before it. That is stopped too. */
export async function writeOnceStopped<T>(
  store: Store,
  { find, stop }: InTheWay,
  work: Work<T>,
): Promise<T> {
  for (;;) {
    for (const game of await find(store.db)) await stop(game);
    const written = await store.write(async (db, tell) => {
      const isClear = (await find(db)).length === 0;
      return isClear && { value: await work(db, tell) };
    });
    if (written) return written.value;
  }
}
