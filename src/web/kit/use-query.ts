// What a teacher chooses on a page is in its address, so a reload keeps it.
import { useSearchParams } from 'wouter';

export function useQueryValue(name: string) {
  const [query, setQuery] = useSearchParams();
  function change(value: string | undefined): void {
    const changed = new URLSearchParams(query);
    if (value === undefined) changed.delete(name);
    else changed.set(name, value);
    setQuery(changed, { replace: true });
  }
  return [query.get(name) ?? undefined, change] as const;
}

/** Everyone, until some are chosen. */
export function useChosen<T extends { id: string }>(pupils: readonly T[]) {
  const [value, change] = useQueryValue('pupils');
  const ids = value?.split(' ');
  return {
    chosen: pupils.filter(({ id }) => ids?.includes(id) ?? true),
    choose: (some: readonly T[]) =>
      change(
        some.length === pupils.length
          ? undefined
          : some.map(({ id }) => id).join(' '),
      ),
  };
}
