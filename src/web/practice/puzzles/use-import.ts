import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { Filter, Tally } from '../../../course/puzzles/sieve.ts';
import { causeOf } from '../../games/jobs.ts';
import { inWorker } from '../../host/in-worker.ts';
import type { Jobs } from './import-worker.ts';

/** One file, as far as its import has come. */
export interface Import {
  readonly name: string;
  readonly most: number;
  readonly share: number;
  readonly tally?: Tally;
  readonly isOver?: boolean;
  /** Why it was not read to its end. */
  readonly failure?: string;
}

export function useImport(onOver: () => void) {
  const [latest, setLatest] = useState<Import>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(file: File, filter: Filter): Promise<void> {
    const show = (news: Partial<Import>) =>
      setLatest((so) => so && { ...so, ...news });
    const onProgress = proxy((tally: Tally, share: number) =>
      show({ tally, share }),
    );
    const worker = new Worker(new URL('./import-worker.ts', import.meta.url), {
      type: 'module',
    });
    running.current = new AbortController();
    setLatest({ name: file.name, most: filter.most, share: 0 });
    await inWorker<Jobs, void>(
      worker,
      (jobs) => jobs.importFile(file, filter, onProgress),
      running.current.signal,
    ).catch((error) => show({ failure: causeOf(error) }));
    show({ isOver: true });
    onOver();
  }

  const stop = () => running.current?.abort(new Error('You stopped it.'));
  return { latest, start, stop, forget: () => setLatest(undefined) };
}
