// The Berger tables for an all-play-all: FIDE Handbook C.05, Annex 1.

/** White first, by start numbers. In an odd field, the last number is nobody's. */
export function bergerRound(players: number, round: number) {
  const boards = Math.ceil(players / 2);
  const last = 2 * boards;
  const circle = last - 1;
  const pivot = ((round - 1) * boards) % circle;
  const at = (offset: number) => ((pivot + offset + circle) % circle) + 1;
  return Array.from({ length: boards }, (_, i): [number, number] => {
    if (i > 0) return [at(i), at(-i)];
    return round % 2 ? [at(0), last] : [last, at(0)];
  });
}
