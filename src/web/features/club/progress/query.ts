// What a teacher chooses on these pages is in the address, so a reload keeps it.
import { useSearchParams } from 'wouter';
import { sectionPath } from '../class/section.ts';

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

export const reportPath = (classId: string, pupilId: string): string =>
  `${sectionPath(classId, 'reports')}?pupils=${pupilId}`;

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
