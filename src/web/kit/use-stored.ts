import { useEffect, useState } from 'react';
import { stored } from '../storage/database.ts';
import { useLoaded } from './use-loaded.ts';

/**
 * As `useLoaded`, but it loads again when records arrive, for as long as
 * `goesStale` says so of what it has. That is shown meanwhile.
 */
export function useStored<T>(
  load: () => Promise<T>,
  goesStale: (loaded: T) => boolean = () => true,
): T | undefined {
  const first = useLoaded(load);
  const [later, setLater] = useState<{ by: typeof load; loaded: T }>();
  const loaded = later?.by === load ? later.loaded : first;
  const isFollowing = loaded === undefined || goesStale(loaded);
  useEffect(() => {
    if (!isFollowing) return;
    let turns = 0;
    async function again(): Promise<void> {
      const turn = ++turns;
      const loaded = await load();
      if (turn === turns) setLater({ by: load, loaded });
    }
    const listener = () => again().catch(() => undefined);
    stored.addEventListener('arrival', listener);
    return () => stored.removeEventListener('arrival', listener);
  }, [load, isFollowing]);
  return loaded;
}

/** A game that is not here yet may be on its way from the club. */
export const useFound = <T>(load: () => Promise<T>) =>
  useStored(load, (it) => it === 'missing');
