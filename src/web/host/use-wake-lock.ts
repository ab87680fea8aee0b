import { useEffect, useState } from 'react';
import { createSignal } from './signal.ts';

/** Keeps the screen awake. False if this browser will not. */
export function useWakeLock(isWanted: boolean): boolean {
  const [isGranted, setGranted] = useState('wakeLock' in navigator);
  useEffect(() => {
    if (!isWanted) return;
    const listening = new AbortController();
    const { signal } = listening;
    let lock: Promise<WakeLockSentinel | undefined> =
      Promise.resolve(undefined);

    async function renew(held: WakeLockSentinel | undefined) {
      if (document.hidden || (held && !held.released)) return held;
      const fresh = await navigator.wakeLock?.request().catch(() => undefined);
      setGranted(fresh !== undefined);
      return fresh;
    }

    function hold(): void {
      lock = lock.then(renew);
    }

    hold();
    // A lock is lost whenever the page is hidden, and Safari may want a touch.
    for (const event of ['visibilitychange', 'pointerup'])
      document.addEventListener(event, hold, { signal });
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, [isWanted]);
  return isGranted;
}

/** While it is, nothing may cover the screen. */
export const isClockInUse = createSignal(false);

/** For a screen with a chess clock, which also stays awake. */
export function useClockInUse(isInUse: boolean): boolean {
  useEffect(() => {
    isClockInUse.set(isInUse);
    return () => isClockInUse.set(false);
  }, [isInUse]);
  return useWakeLock(isInUse);
}
