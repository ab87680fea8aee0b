import { useEffect, useEffectEvent } from 'react';

/** Hears every key pressed on the page. */
export function useKey(onKey: (event: KeyboardEvent) => void): void {
  const listener = useEffectEvent(onKey);
  useEffect(() => {
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
