import type { GameRecord } from './record.ts';

function startsWith(list: readonly object[], prefix: readonly object[]) {
  const last = prefix.length - 1;
  return JSON.stringify(list[last]) === JSON.stringify(prefix[last]);
}

/**
 * Whether a record holds all that an earlier one does. Lists only grow, but
 * a teacher's later decision replaces the ending.
 */
export function continues(record: GameRecord, earlier: GameRecord): boolean {
  const lead = (record.decisions ?? 0) - (earlier.decisions ?? 0);
  if (lead !== 0) return lead > 0;
  return (
    startsWith(record.log, earlier.log) &&
    startsWith(record.attempts, earlier.attempts) &&
    startsWith(record.scoresheet ?? [], earlier.scoresheet ?? []) &&
    startsWith(record.help, earlier.help)
  );
}
