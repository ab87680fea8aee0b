import type { Named, Round, Standing } from '../views.ts';

const WHITE_SCORES = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };

/** One pupil's scores in the games that have a result. */
export function scoresOf(id: string, rounds: readonly Round[]): number[] {
  return rounds
    .flatMap(({ boards }) => boards)
    .flatMap(({ white, black, result }) => {
      if (!black || !result) return [];
      if (white.id === id) return WHITE_SCORES[result];
      return black.id === id ? 1 - WHITE_SCORES[result] : [];
    });
}

export const byesOf = (id: string, rounds: readonly Round[]): number =>
  rounds.filter(({ boards }) =>
    boards.some(({ white, black }) => !black && white.id === id),
  ).length;

/** Whoever has left keeps their row, so that nobody's place changes. */
function fieldOf(pupils: readonly Named[], rounds: readonly Round[]): Named[] {
  const paired = rounds
    .flatMap(({ boards }) => boards)
    .flatMap(({ white, black }) => (black ? [white, black] : white));
  return [...new Map([...paired, ...pupils].map((it) => [it.id, it])).values()];
}

/** A bye is worth a win: nobody loses a place for being the odd one out. */
export function standingsOf(
  pupils: readonly Named[],
  rounds: readonly Round[],
): Standing[] {
  const rows = fieldOf(pupils, rounds).map(({ id, name }) => {
    const scores = scoresOf(id, rounds);
    const count = (score: number) => scores.filter((it) => it === score).length;
    const [won, drawn, lost, byes] = [
      count(1),
      count(0.5),
      count(0),
      byesOf(id, rounds),
    ];
    return { id, name, points: won + byes + drawn / 2, won, drawn, lost, byes };
  });
  return rows
    .sort((a, b) => b.points - a.points || a.name.localeCompare(b.name))
    .map((row) => ({
      ...row,
      place: 1 + rows.filter(({ points }) => points > row.points).length,
    }));
}
