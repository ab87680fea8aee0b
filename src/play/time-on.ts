export const LOW_MS = 20_000;

/** Rounds up, so that it shows nothing left only when the flag has fallen. */
export function timeOn(ms: number): string {
  if (ms <= 9900) return `0:0${(Math.ceil(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':')
    .replace(/^(00:)?0?/, '');
}
