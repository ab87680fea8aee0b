// The time on a log's entries. It says whether they count as homework, so a
// tablet's wrong clock is put right as far as that is safe.

/** Less than this is the network's delay. */
const LEAST_SKEW_MS = 5000;
/** With more, entries would fall on other days than the schedule looks at. */
const MOST_SKEW_MS = 86_400_000;

let skew = 0;
let earliest = 0;

/** `ahead` is how far the club's clock is ahead of this device's. */
export function goByClub(ahead: number): void {
  const size = Math.abs(ahead);
  skew = size > LEAST_SKEW_MS && size < MOST_SKEW_MS ? ahead : 0;
}

/** For as long as the page lasts, and in one order through every log. */
export function recordFrom(time: number): void {
  earliest = Math.max(earliest, time);
}

/** Later than the log's last, even if the system's clock has been put back. */
export function timeAfter(last: number): number {
  const at = Math.max(Date.now() + skew, last + 1, earliest);
  if (earliest > 0) earliest = at + 1;
  return at;
}
