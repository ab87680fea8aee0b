import { useLocation, useSearchParams } from 'wouter';

type Name = 'from' | 'pupil' | 'page' | 'game';
type Place = Partial<Record<Name, string | number>>;

/** Which games are listed, and which is open. The address holds it, for Back and a reload. */
export function usePlace() {
  const [[path], [search, setSearch]] = [useLocation(), useSearchParams()];
  const [from, pupil, game] = ['from', 'pupil', 'game'].map(
    (name) => search.get(name) || undefined,
  );
  const queryOf = (place: Place) =>
    new URLSearchParams(
      Object.entries(place).flatMap(([name, value]) =>
        value ? [[name, `${value}`]] : [],
      ),
    );
  return {
    from,
    pupil,
    game,
    page: Number(/^\d{1,4}$/.exec(search.get('page') ?? '')?.[0] ?? 0),
    pathTo: (change: Place) =>
      `${path}?${queryOf({ ...Object.fromEntries(search), ...change })}`,
    go: (place: Place) => setSearch(queryOf(place), { replace: true }),
  };
}
