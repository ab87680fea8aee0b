import { useCallback, useEffect, useState } from 'react';
import { explained, type Tried } from '../../../../../club/grid/tried.ts';
import type { Item } from '../../../../../teach/set.ts';
import { answerPictures } from '../../../../../teach/slides/answer.ts';
import type { Picture } from '../../../../../teach/slides/pictures.ts';
import { type Slide, slideOf } from '../../../../../teach/slides/slide.ts';
import { aidsUntil } from '../../../../exercise/use-aided.ts';
import { useLoaded } from '../../../../kit/use-loaded.ts';

/** Nothing while it loads; then no `slide`, if there is no board to show. */
export function useSlide(item: Item | undefined) {
  const text = item && JSON.stringify(item);
  const load = useCallback(
    async () => ({
      slide: text
        ? await slideOf(JSON.parse(text)).catch(() => undefined)
        : undefined,
    }),
    [text],
  );
  return useLoaded(load);
}

/** The coach looks at one answer after another, since it may need the engine. */
export function useExplained(slide: Slide | undefined, answers: string[]) {
  const [known, setKnown] = useState<ReadonlyMap<string, Tried>>(new Map());
  const next = answers.find((it) => !known.has(it));
  useEffect(() => {
    if (!slide || next === undefined) return;
    const stop = new AbortController();
    void explained(slide, next, aidsUntil(stop.signal)).then((tried) => {
      if (!stop.signal.aborted) setKnown((so) => new Map(so).set(next, tried));
    });
    return () => stop.abort();
  }, [slide, next]);
  return known;
}

/** Only once it is wanted, since a game's needs the engine. */
export function useSolution(slide: Slide | undefined, isWanted: boolean) {
  const [pictures, setPictures] = useState<readonly Picture[]>([]);
  useEffect(() => {
    if (!slide || !isWanted) return;
    const stop = new AbortController();
    void answerPictures(slide, aidsUntil(stop.signal)).then((all) => {
      if (!stop.signal.aborted) setPictures(all);
    });
    return () => stop.abort();
  }, [slide, isWanted]);
  return pictures;
}
