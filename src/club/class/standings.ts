import type { Named, Round, Standing } from '../views.ts';

const OUTCOMES = {
  '1-0': ['won', 'lost'],
  '1/2-1/2': ['drawn', 'drawn'],
  '0-1': ['lost', 'won'],
} as const;

type Tally = Named & Record<'won' | 'drawn' | 'lost' | 'byes', number>;

/** Whoever has left keeps their row, so that nobody's place changes. */
function talliesOf(pupils: readonly Named[], rounds: readonly Round[]) {
  const tallies = new Map<string, Tally>();
  function of({ id, name }: Named): Tally {
    const known = tallies.get(id);
    if (known) return known;
    const tally = { id, name, won: 0, drawn: 0, lost: 0, byes: 0 };
    tallies.set(id, tally);
    return tally;
  }
  pupils.forEach(of);
  for (const { boards } of rounds) {
    for (const { white, black, result } of boards) {
      const [first, second] = [of(white), black && of(black)];
      if (!second) first.byes++;
      else if (result) {
        first[OUTCOMES[result][0]]++;
        second[OUTCOMES[result][1]]++;
      }
    }
  }
  return [...tallies.values()];
}

/** A bye is worth a win: nobody loses a place for being the odd one out. */
export function standingsOf(
  pupils: readonly Named[],
  rounds: readonly Round[],
): Standing[] {
  const rows = talliesOf(pupils, rounds)
    .map((it) => ({ ...it, points: it.won + it.byes + it.drawn / 2 }))
    .sort((a, b) => b.points - a.points || a.name.localeCompare(b.name));
  return rows.map((row) => ({
    ...row,
    place: 1 + rows.findIndex(({ points }) => points === row.points),
  }));
}
