import { useEffect, useEffectEvent, useState } from 'react';
import type { OwnHomework } from '../../../club/homework/homework.ts';
import { type Question, questionOf } from '../../../teach/questions.ts';
import { fetchSourceOf } from '../../../teach/sources/drawn.ts';
import { setFor } from '../../club/homework.ts';

/** By name. An exercise that is damaged or unknown has none. */
export type Questions = ReadonlyMap<string, Question>;

async function load(work: OwnHomework): Promise<Questions> {
  const set = await setFor(work);
  await fetchSourceOf(work.material.id);
  const items = set?.items ?? work.exercises.map((name) => ({ id: '', name }));
  const found = await Promise.all(
    items.map((it) => questionOf(it).catch(() => undefined)),
  );
  return new Map(found.flatMap((it) => (it ? [[it.name, it]] : [])));
}

/** After a failure it tries again whenever `news` changes. */
export function useQuestions(work: OwnHomework, news: unknown) {
  const { material } = work;
  const edition = material.kind === 'set' ? material.edition : '';
  const [loaded, setLoaded] = useState<{ of: string; it?: Questions }>();
  const fetchThem = useEffectEvent((signal: AbortSignal) => {
    if (loaded?.of === edition && loaded.it) return;
    void load(work)
      .then((it) => ({ of: edition, it }))
      .catch(() => ({ of: edition }))
      .then((next) => signal.aborted || setLoaded(next));
  });
  useEffect(() => {
    const stop = new AbortController();
    fetchThem(stop.signal);
    return () => stop.abort();
  }, [edition, news]);
  if (loaded?.of !== edition) return undefined;
  return loaded.it ?? 'unreachable';
}
