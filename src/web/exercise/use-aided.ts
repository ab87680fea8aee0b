// The engine and the tables of endings, for a judge in a page.
import { useEffect, useState } from 'react';
import { Analyst } from '../../coach/analyst.ts';
import type { Aids } from '../../exercise/aids.ts';
import { loadTables } from '../host/load-tables.ts';
import { engine } from '../host/stockfish.ts';

export const aidsUntil = (signal: AbortSignal): Aids => ({
  analyst: new Analyst(engine, signal),
  tables: loadTables,
});

type Work<T> = ((aids: Aids) => Promise<T>) | undefined;

/** What `work` gives with the computer's help, once it has. It must keep its identity. */
export function useAided<T>(work: Work<T>): T | undefined {
  const [done, setDone] = useState<{ by: Work<T>; value: T }>();
  useEffect(() => {
    const stop = new AbortController();
    void work?.(aidsUntil(stop.signal)).then(
      (value) => stop.signal.aborted || setDone({ by: work, value }),
    );
    return () => stop.abort();
  }, [work]);
  return done?.by === work ? done?.value : undefined;
}
