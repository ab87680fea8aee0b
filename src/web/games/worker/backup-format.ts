import * as z from 'zod/mini';

export const BACKUP_FORMAT = 'adoube-backup';
export const BACKUP_VERSION = 1;

const records = z.array(z.unknown());

export const backupSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  profiles: records,
  games: records,
  trees: records,
  progress: records,
  results: records,
  reviews: records,
  /** Kept for a later release or a repair, and never restored. */
  unreadable: records,
});
