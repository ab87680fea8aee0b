import { useLocation } from 'wouter';
import type { Item } from '../../../teach/set.ts';
import { ownSetPath } from '../../routes.ts';
import { createSet } from '../../storage/sets.ts';

/** Makes a set of these, and opens it. */
export function useNewSet(items: readonly Item[]) {
  const [, navigate] = useLocation();
  return async (title: string) => {
    const made = await createSet({ title, items });
    if (typeof made !== 'string') return made;
    navigate(ownSetPath(made));
    return undefined;
  };
}
