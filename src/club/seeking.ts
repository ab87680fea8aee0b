// Finding anyone near one's own rating.

export interface Seeker {
  readonly rating: number;
  readonly since: number;
}

const FIRST_RANGE = 100;
const WIDER_A_SECOND = 20;

export const rangeOf = ({ since }: Seeker, now: number): number =>
  FIRST_RANGE + WIDER_A_SECOND * Math.floor(Math.max(0, now - since) / 1000);

/** The nearest in rating, of those for whom the gap is within both ranges. */
export function partnerFor<T extends Seeker>(
  seeker: Seeker,
  others: readonly T[],
  now: number,
): T | undefined {
  const gap = (other: Seeker) => Math.abs(other.rating - seeker.rating);
  return others
    .filter((it) => gap(it) <= Math.min(rangeOf(it, now), rangeOf(seeker, now)))
    .sort((a, b) => gap(a) - gap(b) || a.since - b.since)[0];
}
