import { useEffect, useEffectEvent } from 'react';

export const DOUBLE_TAP_MS = 500;

/** Acts `ms` after `awaited` becomes truthy, unless it changes meanwhile. */
export function usePause(awaited: unknown, ms: number, act: () => void): void {
  const latest = useEffectEvent(act);
  useEffect(() => {
    const timer = awaited ? setTimeout(latest, ms) : undefined;
    return () => clearTimeout(timer);
  }, [awaited, ms]);
}
