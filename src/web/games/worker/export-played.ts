import { pgnOfRecord } from '../../../archive/entries.ts';
import type { GameRecord } from '../../../play/record.ts';

/** Nothing, for a game whose log is damaged. */
export function pgnIfSound(record: GameRecord): string | undefined {
  try {
    return pgnOfRecord(record);
  } catch {
    return undefined;
  }
}

export const exportPlayed = (records: readonly GameRecord[]) =>
  records.map(pgnIfSound);
