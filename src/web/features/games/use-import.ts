import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { ImportReport } from '../../../study/archive/import-report.ts';
import { causeOf, stopped } from '../../storage/cause.ts';
import { announce } from '../../storage/database.ts';
import { askToKeep } from '../../storage/persistence.ts';
import { profile, profileLoaded } from '../../storage/profile.ts';
import { runJob } from './jobs.ts';
import type { ImportOrder } from './worker/import-games.ts';

/** One file, as far as its import has come. */
export interface Import {
  readonly file: File;
  readonly encoding?: string | undefined;
  readonly share: number;
  readonly report?: ImportReport;
  /** Why it was not read to its end. */
  readonly failure?: string | undefined;
}

export type Importer = ReturnType<typeof useImport>;

export function useImport(onChange: () => unknown) {
  const [imports, setImports] = useState<readonly Import[]>([]);
  const [isBusy, setBusy] = useState(false);
  const queue = useRef(Promise.resolve());
  const running = useRef(new AbortController());
  const stop = () => running.current.abort(stopped());
  useEffect(() => () => running.current.abort(), []);

  async function read(
    order: Omit<ImportOrder, 'profileId'>,
    signal: AbortSignal,
  ) {
    const { file, encoding } = order;
    const show = (news: Partial<Import>) =>
      setImports((all) =>
        all.map((it) => (it.file === file ? { ...it, ...news } : it)),
      );
    const onProgress = proxy((report: ImportReport, share: number) =>
      show({ report, share }),
    );
    show({ failure: undefined });
    try {
      await profileLoaded;
      signal.throwIfAborted();
      const whole = { ...order, profileId: profile.get().id };
      const report = await runJob(
        (jobs) => jobs.importGames(whole, onProgress),
        signal,
      );
      show({ report, encoding, share: 1 });
    } catch (error) {
      show({ failure: causeOf(error) });
    }
  }

  /** Files that come while others are being read wait their turn. */
  function start(orders: readonly Omit<ImportOrder, 'profileId'>[]): void {
    if (running.current.signal.aborted) running.current = new AbortController();
    const { signal } = running.current;
    setBusy(true);
    askToKeep();
    const turn = queue.current.then(async () => {
      for (const order of orders) await read(order, signal);
      announce('change');
      await onChange();
      if (queue.current === turn) setBusy(false);
    });
    queue.current = turn;
  }

  function add(files: readonly File[]): void {
    const fresh = files.map((file) => ({ file, share: 0 }));
    setImports((all) => [...(isBusy ? all : []), ...fresh]);
    start(files.map((file) => ({ file })));
  }

  function reread({ file }: Import, encoding: string): void {
    start([{ file, encoding }]);
  }

  return { imports, isBusy, add, reread, stop };
}
