import { useEffect, useSyncExternalStore } from 'react';
import type { Table, TableState } from '../../play/table.ts';
import { watchGame } from '../storage/games.ts';

/** Keeps a table open for as long as its game is on the screen. */
export function useTable(table: Table): TableState {
  useEffect(() => {
    const { id } = table.getState().record;
    const unwatch = watchGame(id, (record) => table.adopt(record));
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pagehide', () => table.close(), { signal });
    addEventListener('pageshow', (it) => it.persisted && table.open(), {
      signal,
    });
    table.open();
    return () => {
      unwatch();
      listening.abort();
      table.close();
    };
  }, [table]);
  return useSyncExternalStore(table.subscribe, table.getState);
}
