import { useEffect, useState } from 'react';

/** What `load` gives, once it has. `load` must keep its identity. */
export function useLoaded<T>(load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ by: typeof load; value: T }>();
  useEffect(() => {
    let isWanted = true;
    void load().then((value) => isWanted && setLoaded({ by: load, value }));
    return () => {
      isWanted = false;
    };
  }, [load]);
  return loaded?.by === load ? loaded.value : undefined;
}
