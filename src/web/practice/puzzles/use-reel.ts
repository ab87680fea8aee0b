import { useEffect, useState } from 'react';

/** Counts from 0 to `last`, a step every `stepMs`, and afresh for each new `reel`. */
export function useReel(reel: string, last: number, stepMs: number) {
  const [place, setPlace] = useState({ reel, index: 0 });
  if (place.reel !== reel) setPlace({ reel, index: 0 });
  const index = place.reel === reel ? Math.min(place.index, last) : 0;
  useEffect(() => {
    if (index >= last) return;
    const timer = setTimeout(
      () => setPlace({ reel, index: index + 1 }),
      stepMs,
    );
    return () => clearTimeout(timer);
  }, [reel, index, last, stepMs]);
  return [index, (to: number) => setPlace({ reel, index: to })] as const;
}
